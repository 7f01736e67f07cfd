//! The calls and globals that the engine's recorded stages leave out.

use super::{item, order, run, run_with, stage};
use crate::host;
use spritescope::Options;
use spritescope::stage::ScriptSettings;

#[test]
fn the_users_settings_reach_the_script() {
    let script = "if not lowQuality and not shadersEnabled and songName == '' then close() end
        function onCreate() makeLuaSprite(songPath .. curStage, 'card') addLuaSprite(songPath .. curStage) end";
    assert_eq!(order(&run(script)).len(), 3);
    let settings = ScriptSettings { song_name: "Dad's Battle".into(), ..Default::default() };
    let opened = run_with(script, &Options { script: settings, ..Options::default() });
    assert_eq!(order(&opened)[0], "dads-battles");
}

#[test]
fn the_json_files_props_answer_to_their_names() {
    let json = r##"{"defaultZoom": 1, "boyfriend": [7, 8], "girlfriend": [0, 0], "opponent": [0, 0],
        "objects": [{"type": "square", "name": "wall", "x": 5, "y": 0, "scale": [30, 10],
        "scroll": [1, 1], "color": "#FF0000", "filters": 3}, {"type": "gf"}, {"type": "dad"}, {"type": "boyfriend"}]}"##;
    let script = "setProperty('wall.y', getProperty('wall.width') + defaultBoyfriendX)
        setObjectOrder('wall', getObjectOrder('dadGroup'))";
    let opened = host::dropped(&[
        ("m/stages/s.json", json.as_bytes()),
        ("m/stages/s.lua", script.as_bytes()),
    ]);
    assert_eq!(item(&opened, "wall").placement.position, [5.0, 37.0]);
    assert_eq!(order(&opened), ["gfGroup", "dadGroup", "wall", "boyfriendGroup"]);
}

#[test]
fn an_image_may_be_chosen_by_the_size_of_another() {
    let opened = run("makeLuaSprite('a', 'card')
        if getProperty('a.width') == 80 then makeAnimatedLuaSprite('b', 'sheet') end
        addAnimationByPrefix('b', 'none', 'absent') addAnimationByPrefix('b', 'big', 'big')
        updateHitbox('b') setProperty('a.x', getProperty('b.height'))");
    assert_eq!(item(&opened, "a").placement.position[0], 40.0);
    assert_eq!(opened.problems(), [("stage/no-frames", 3)]);
}

#[test]
fn characters_cameras_and_groups_are_set() {
    let opened = run("setProperty('dad.x', getProperty('dad.x') + 20) setProperty('gf.visible', false)
        setCharacterY('bf', 5) setProperty('opponentCameraOffset[1]', 9) setProperty('camHUD.alpha', 0.5)
        makeLuaSprite('hat', 'card', 1, 2) addToGroup('dadGroup', 'hat')
        makeLuaSprite('bar', 'card') setObjectCamera('bar', 'hud') addLuaSprite('bar', true)");
    assert_eq!(order(&opened), ["dadGroup", "hat", "boyfriendGroup", "bar"]);
    assert_eq!(item(&opened, "hat").placement.position, [121.0, 102.0]);
    assert_eq!(item(&opened, "boyfriendGroup").placement.position, [770.0, 5.0]);
    assert_eq!(item(&opened, "dadGroup").slot().unwrap().camera, [0.0, 9.0]);
    assert_eq!((stage(&opened).hud_alpha, item(&opened, "bar").placement.alpha), (0.5, 0.5));
}

#[test]
fn instances_and_their_methods_build_scenery() {
    let opened = run("createInstance('a', 'flixel.FlxSprite', {3, 4}) loadGraphic('a', 'card')
        callMethod('a.scale.set', {2, 3}) callMethod('a.updateHitbox') callMethod('add', {instanceArg('a')})
        createInstance('road', 'flixel.addons.display.FlxBackdrop', {nil, 0x01})
        loadGraphic('road', 'card') setProperty('road.y', 7) addInstance('road')");
    let own = &item(&opened, "a").placement;
    assert_eq!((own.position, own.hitbox, own.visible), ([3.0, 4.0], [160.0, 180.0], true));
    let tiles = stage(&opened).items.iter().filter(|it| it.name == "road");
    let tiles = Vec::from_iter(tiles.map(|it| it.placement.position));
    assert!(tiles[0][0] <= 0.0 && tiles[tiles.len() - 1][0] >= 1200.0);
    assert!(tiles.windows(2).all(|it| it[1] == [it[0][0] + 80.0, 7.0]));
}

#[test]
fn the_language_is_luajits() {
    let opened = run(
        r"for i = 1, 3 do if i == 2 then goto next end count = (count or 0) + 1 ::next:: end
        assert(count == 2 and '\x41' == 'A' and 4 / 2 .. '' == '2' and unpack({ 1 }) == 1)
        assert(bit.band(0xFF00, 0x0FF0) == 0x0F00 and bit.bor(1, 2, 4) == 7 and bit.bxor(3, 1) == 2)
        assert(bit.lshift(1, 31) == -2 ^ 31 and bit.rshift(-1, 28) == 15 and bit.tohex(255, 2) == 'ff')
        assert(setmetatable({}, { __call = function(_, x) return x end })(3) == 3)
        assert(stringSplit('a,b', ',')[2] == 'b' and getColorFromHex('FF0000') == -65536)
        assert(coroutine.wrap(function() coroutine.yield(5) end)() == 5 and not pcall(error))",
    );
    assert_eq!(opened.problems(), []);
}
