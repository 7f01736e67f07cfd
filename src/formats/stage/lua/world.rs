//! What the engine holds while a script runs: its objects by tag, and its cameras.

use super::globals;
use crate::lua::{CallSites, Refusal, Value};
use crate::model::stage::{
    CameraLayer, ItemKind, Measure, Placement, Prop, PropArt, Role, ScriptInput, ScriptJob,
    ScriptOutcome, ScriptProblem, Sites, Stage, StageItem,
};
use crate::model::{Span, limits};
use foldhash::{HashMap, HashSet};
use std::rc::Rc;

/// An index into [`World::objects`].
pub type Id = usize;

/// The game's state, which is the group that holds everything drawn.
pub const STATE: Id = 0;
/// Stands for a size not yet known. It is large so that a loop which tiles by it ends soon.
const GUESS: [f64; 2] = [512.0; 2];
/// Flixel's logo, which a sprite without art has the size of.
const NO_ART: [f64; 2] = [16.0; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Sprite,
    /// A sprite that repeats across and down.
    Backdrop([bool; 2]),
    /// A character's group, whose item is its slot.
    Slot,
    Group,
    /// Text, or anything else that is not drawn here.
    Other,
}

pub struct Object {
    pub class: Class,
    pub item: StageItem,
    /// Back to front.
    pub members: Vec<Id>,
    /// By the name of an animation.
    pub offsets: HashMap<String, [f64; 2]>,
    /// The indices of its animations that have no frames, which the engine never adds.
    pub empty_animations: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Camera {
    pub alpha: f64,
    pub visible: bool,
    /// The call that last set either.
    pub span: Span,
}

pub struct World {
    pub input: Rc<ScriptInput>,
    pub sites: Rc<CallSites>,
    pub globals: Vec<(String, Value)>,
    /// All but its items, which are among the objects.
    pub stage: Stage,
    pub objects: Vec<Object>,
    pub tags: HashMap<String, Id>,
    /// By [`CameraLayer`].
    pub cameras: [Camera; 3],
    /// Behind the game camera's picture.
    pub background: Option<StageItem>,
    /// Whatever else the script has set, by its path, for it to read back.
    pub variables: HashMap<String, Value>,
    pub has_girlfriend: bool,
    pub is_closed: bool,
    pub random: u64,
    /// The starts of the calls that have run, and of the arguments of those that ran twice.
    pub ran: HashSet<usize>,
    pub repeated: HashSet<usize>,
    pub problems: Vec<ScriptProblem>,
    /// Each kind of thing that was not done, with its first call.
    pub skipped: Vec<(&'static str, Span)>,
    /// The last call whose answer, or whose effect on later calls, is not known here.
    pub doubt: Option<&'static str>,
    /// Code that is not run here may have made objects.
    pub may_lack_tags: bool,
    known: Vec<Measure>,
    measures: Vec<Measure>,
    made: usize,
}

impl Object {
    pub fn new(class: Class, name: &str) -> Self {
        let (kind, placement) = (ItemKind::Prop(Prop::default()), Placement::default());
        Self::of(class, StageItem { name: name.into(), kind, placement, sites: Sites::default() })
    }

    fn of(class: Class, item: StageItem) -> Self {
        let animations = item.prop().into_iter().flat_map(|it| &it.animations);
        let offsets = animations.filter_map(|it| Some((it.name.clone(), it.offset?))).collect();
        Self { class, item, members: Vec::new(), offsets, empty_animations: Vec::new() }
    }

    /// Its art and animations, if it is drawn here.
    pub fn prop(&mut self) -> Option<&mut Prop> {
        match (self.class, &mut self.item.kind) {
            (Class::Sprite | Class::Backdrop(_), ItemKind::Prop(prop)) => Some(prop),
            _ => None,
        }
    }
}

impl World {
    pub fn new(job: &ScriptJob) -> Self {
        let mut stage = job.input.stage.clone();
        let girlfriend = stage.slot(Role::Girlfriend).map(|index| &stage.items[index]);
        let has_girlfriend = girlfriend.is_some_and(|it| it.placement.visible);
        let items = std::mem::take(&mut stage.items);
        let mut world = Self {
            input: job.input.clone(),
            sites: Rc::new(CallSites::new(&job.input.source)),
            globals: globals::of(&job.input),
            stage,
            objects: vec![Object::new(Class::Group, "")],
            tags: HashMap::default(),
            cameras: [(); 3].map(|()| Camera { alpha: 1.0, visible: true, span: 0..0 }),
            background: None,
            variables: HashMap::default(),
            has_girlfriend,
            is_closed: false,
            random: 0,
            ran: HashSet::default(),
            repeated: HashSet::default(),
            problems: Vec::new(),
            skipped: Vec::new(),
            doubt: None,
            may_lack_tags: false,
            known: job.measures.clone(),
            measures: Vec::new(),
            made: 0,
        };
        world.add_at_start(Object::new(Class::Other, "luaDebugGroup"));
        for item in items {
            let class = if item.slot().is_some() { Class::Slot } else { Class::Sprite };
            world.add_at_start(Object::of(class, item));
        }
        world
    }

    fn add_at_start(&mut self, object: Object) {
        let id = self.objects.len();
        self.tags.insert(object.item.name.clone(), id);
        self.objects.push(object);
        self.objects[STATE].members.push(id);
    }

    /// Adds what the engine does between `onCreate` and `onCreatePost`.
    pub fn add_interface(&mut self) {
        for name in ["comboGroup", "uiGroup", "noteGroup"] {
            let mut group = Object::new(Class::Group, name);
            group.item.placement.layer = CameraLayer::Hud;
            self.add_at_start(group);
        }
        self.add_at_start(Object::new(Class::Other, "camFollow"));
    }

    /// Counts one more object or animation.
    pub fn count(&mut self) -> Result<(), Refusal> {
        self.made += 1;
        if self.made > limits::SCRIPT_OBJECTS { Err(Refusal::Full) } else { Ok(()) }
    }

    /// The object with a tag. A character stands for its group, as it is not known here.
    pub fn find(&self, tag: &str) -> Option<Id> {
        self.tags.get(tag).copied().or_else(|| match tag {
            "gf" if self.has_girlfriend => self.slot(Role::Girlfriend),
            "dad" => self.slot(Role::Opponent),
            "boyfriend" => self.slot(Role::Player),
            _ => None,
        })
    }

    pub fn slot(&self, role: Role) -> Option<Id> {
        self.objects.iter().position(|it| it.item.slot().is_some_and(|it| it.role == Some(role)))
    }

    /// The size of the frame that a prop shows, if it has one.
    pub fn measure(&mut self, prop: Prop) -> Result<Option<[f64; 2]>, Refusal> {
        match prop.art {
            PropArt::Blank => return Ok(None),
            PropArt::Solid(size, _) => return Ok(prop.playing.is_none().then_some(size)),
            _ => {}
        }
        if let Some(measure) = self.measures.iter().find(|it| it.prop == prop) {
            return Ok(measure.size);
        }
        if self.measures.len() >= limits::SCRIPT_OBJECTS {
            return Err(Refusal::Full);
        }
        let size = self.known.iter().find(|it| it.prop == prop).map_or(Some(GUESS), |it| it.size);
        self.measures.push(Measure { prop, size });
        Ok(size)
    }

    /// Flixel's `frameWidth` and `frameHeight`.
    pub fn frame_size(&mut self, id: Id) -> Result<[f64; 2], Refusal> {
        let Some(prop) = self.objects[id].prop() else { return Ok([0.0; 2]) };
        let shown = super::animations::showing(prop, prop.playing, prop.start_frame, prop.reverse);
        Ok(self.measure(shown)?.unwrap_or(NO_ART))
    }

    pub fn finish(&mut self) -> ScriptOutcome {
        let mut stage = self.stage.clone();
        stage.items = self.flatten();
        for Sites { position, scale, scroll, camera, .. } in
            stage.items.iter_mut().map(|it| &mut it.sites)
        {
            let sites = [position, scale, scroll, camera].into_iter().flatten().flatten();
            for site in sites.filter(|it| it.path == self.input.path) {
                site.is_literal &= !self.repeated.contains(&site.span.start);
            }
        }
        stage.hud_alpha *= self.cameras[CameraLayer::Hud as usize].opacity();
        self.report_at_end();
        let measures = std::mem::take(&mut self.measures);
        ScriptOutcome { stage, measures, problems: std::mem::take(&mut self.problems) }
    }
}

impl Camera {
    pub fn opacity(&self) -> f64 {
        if self.visible { self.alpha } else { 0.0 }
    }
}
