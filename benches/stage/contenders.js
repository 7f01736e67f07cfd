// The two ways of playing a Psych stage that its benchmark compares. Each runs in the page, and
// counts its pictures in `window.draws`. A moving camera changes its target every second.

export async function playOwn({ stage, cast, isMoving }) {
  const { load } = await import("/dist/index.js");
  const files = [stage, cast.dad, cast.boyfriend, cast.gf];
  const [own, opponent, player, girlfriend] = await Promise.all(files.map(({ url }) => load(url)));
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  document.body.append(canvas);
  const view = await own.play(canvas, { opponent, player, girlfriend, camera: [500, 400] });
  let turn = (window.draws = 0);
  view.addEventListener("timeupdate", () => window.draws++);
  if (isMoving) setInterval(() => view.set({ camera: [++turn % 2 ? 900 : 500, 400] }), 1000);
}

export function playPhaser({ stage, cast, isMoving }) {
  const { Phaser } = window;
  const all = stage.objects.map((it) => ({ ...it, ...cast[it.type] }));
  const slots = { dad: stage.opponent, boyfriend: stage.boyfriend, gf: stage.girlfriend };

  function preload() {
    for (const { image, animations } of all) {
      if (animations) this.load.atlasXML(image, `${image}.png`, `${image}.xml`);
      else this.load.image(image, `${image}.png`);
    }
  }

  function add(scene, { type, image, animations = [], position, ...own }) {
    const [x, y] = position ? slots[type].map((it, at) => it + position[at]) : [own.x, own.y];
    const sprite = scene.add
      .sprite(x, y, image)
      .setOrigin(0)
      .setAlpha(own.alpha ?? 1);
    sprite.setScale(...[own.scale ?? 1].flat()).setScrollFactor(...(own.scroll ?? [1]));
    const idle = animations.find(({ anim }) => /^(idle|danceLeft)$/.test(anim)) ?? animations[0];
    if (!idle) return;
    const names = scene.textures.get(image).getFrameNames();
    const isOwn = (name) =>
      name.startsWith(idle.name) && /^[ \d]*$/.test(name.slice(idle.name.length));
    const frames = names.filter(isOwn).sort();
    const config = { frames: frames.map((frame) => ({ key: image, frame })), frameRate: idle.fps };
    sprite.anims.create({ key: "idle", ...config, repeat: -1 });
    sprite.play("idle");
  }

  return new Promise((ready) => {
    function create() {
      for (const each of all) add(this, each);
      const target = { x: 500, y: 400 };
      this.cameras.main.setZoom(stage.defaultZoom).startFollow(target, false, 0.04, 0.04);
      if (isMoving) setInterval(() => (target.x = 1400 - target.x), 1000);
      window.draws = 0;
      this.game.events.on("postrender", () => ready(window.draws++));
    }
    const size = { width: 1280, height: 720 };
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({ type: Phaser.CANVAS, ...size, ...quiet, scene: { preload, create } });
  });
}
