//! The art of a frame that has effects: nodes, some of which are groups of more nodes.

use super::{Content, Filter, Matrix, Paint, Quad, Rect};
use std::rc::Rc;

/// Art with effects.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// Every piece, placed in the frame's box: those that are seen, then those of masks.
    quads: Vec<Quad>,
    seen: usize,
}

/// Some art, placed and painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// What is drawn.
    pub art: Art,
    /// Takes the art to its group, or to the frame's box.
    pub matrix: Matrix,
    /// Its colour transform and blend mode.
    pub paint: Paint,
}

/// What a [`Node`] draws.
#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// Part of an image, opaque and with its corner at zero.
    Piece(Quad),
    /// A white square from (0, 0) to (1, 1). Its node gives it a size and a colour.
    Solid,
    /// Nodes that are drawn as one picture.
    Group(Rc<Group>),
}

/// Nodes that are flattened into one picture, which is then masked and filtered.
#[derive(Debug, PartialEq)]
pub struct Group {
    /// What the nodes cover, within the mask.
    pub content: Rect,
    /// What the picture covers once it is filtered.
    pub bounds: Rect,
    /// Back to front.
    pub nodes: Vec<Node>,
    /// The picture is multiplied by the alpha of these.
    pub mask: Option<Vec<Node>>,
    /// In the order in which they are applied.
    pub filters: Rc<[Filter]>,
}

impl Content {
    /// Nodes, back to front. If none has an effect, they become plain quads.
    pub fn from_nodes(nodes: Vec<Node>) -> Self {
        let (mut quads, mut masks) = (Vec::with_capacity(nodes.len()), Vec::new());
        flatten(&nodes, Matrix::IDENTITY, 1.0, &mut quads, &mut masks);
        if nodes.iter().all(Node::is_plain) {
            return Self::Quads(quads);
        }
        let seen = quads.len();
        quads.append(&mut masks);
        Self::Tree(Tree { nodes, quads, seen })
    }
}

fn flatten(
    nodes: &[Node],
    outer: Matrix,
    opacity: f64,
    seen: &mut Vec<Quad>,
    masks: &mut Vec<Quad>,
) {
    for node in nodes {
        let (matrix, opacity) = (node.matrix.then(outer), node.paint.opacity() * opacity);
        match &node.art {
            Art::Piece(quad) => seen.push(Quad { matrix, opacity, ..quad.clone() }),
            Art::Solid => {}
            Art::Group(group) => {
                flatten(&group.nodes, matrix, opacity, seen, masks);
                let mut own = Vec::new();
                flatten(group.mask.as_deref().unwrap_or_default(), matrix, 1.0, &mut own, masks);
                masks.append(&mut own);
            }
        }
    }
}

impl Tree {
    /// Back to front.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Every piece that it needs, those of masks included, without effects.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// The pieces that are seen, back to front, without effects.
    pub fn seen_quads(&self) -> &[Quad] {
        &self.quads[..self.seen]
    }

    /// Moves all of it.
    pub fn transform(&mut self, matrix: Matrix) {
        self.nodes.iter_mut().for_each(|node| node.matrix = node.matrix.then(matrix));
        self.quads.iter_mut().for_each(|quad| quad.matrix = quad.matrix.then(matrix));
    }
}

impl From<&Quad> for Node {
    fn from(quad: &Quad) -> Self {
        let art = Art::Piece(Quad::new(quad.image.clone(), quad.rect, Matrix::IDENTITY));
        Self { art, matrix: quad.matrix, paint: Paint::faded(quad.opacity) }
    }
}

impl Node {
    /// A rectangle of one colour, with its corner at zero.
    pub fn solid([w, h]: [f64; 2], [red, green, blue, alpha]: [u8; 4]) -> Self {
        let multiply = [red, green, blue, alpha].map(|channel| f64::from(channel) / 255.0);
        Self {
            art: Art::Solid,
            matrix: Matrix::scale(w, h),
            paint: Paint { multiply, ..Paint::PLAIN },
        }
    }

    /// What it covers, filters included.
    pub fn bounds(&self) -> Rect {
        self.matrix.bounds(self.art.bounds())
    }

    /// Whether a [`Quad`] could stand for it.
    pub fn is_plain(&self) -> bool {
        matches!(self.art, Art::Piece(_)) && self.paint.is_fade()
    }
}

impl Art {
    /// A group, or nothing if it would show nothing.
    pub fn group(nodes: Vec<Node>, mask: Option<Vec<Node>>, filters: Rc<[Filter]>) -> Option<Self> {
        let covered = |nodes: &[Node]| nodes.iter().map(Node::bounds).reduce(Rect::union);
        let mut content = covered(&nodes)?;
        if let Some(mask) = &mask {
            content = content.intersection(covered(mask)?);
        }
        let bounds = filters.iter().fold(content, |rect, filter| filter.bounds(rect));
        (content.has_area() && (bounds.w * bounds.h).is_finite())
            .then(|| Self::Group(Rc::new(Group { content, bounds, nodes, mask, filters })))
    }

    /// What it covers, in its own coordinates.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Piece(quad) => Rect::sized([quad.rect.w, quad.rect.h]),
            Self::Solid => Rect::sized([1.0; 2]),
            Self::Group(group) => group.bounds,
        }
    }

    /// Adds every piece that it needs, to tell their images and rectangles.
    pub fn pieces<'a>(&'a self, out: &mut Vec<&'a Quad>) {
        match self {
            Self::Piece(quad) => out.push(quad),
            Self::Solid => {}
            Self::Group(group) => group.members().for_each(|node| node.art.pieces(out)),
        }
    }
}

impl Group {
    /// Its nodes, then its mask's.
    pub fn members(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().chain(self.mask.iter().flatten())
    }
}
