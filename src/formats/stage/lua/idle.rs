//! The engine's calls that do nothing here, and Lua's own that would reach outside the script.

use super::call::Call;
use super::world::World;
use crate::lua::Value;

#[derive(Clone, Copy)]
enum Answer {
    Nothing,
    Flag(bool),
    Number(f64),
    Text,
    List,
    /// Its first argument.
    Tag,
    /// The game's answer cannot be known here.
    Unknown,
    /// Nor can what it does, which may be to make objects.
    Code,
}

/// What the user is told was skipped, what the script is told, and the calls. Those without a
/// description change nothing that is drawn.
const IDLE: &[(&str, Answer, &str)] = &[
    ("Haxe code", Answer::Code, "runHaxeCode runHaxeFunction addHScript callOnHScript"),
    ("Haxe methods", Answer::Unknown, "callMethodFromClass"),
    (
        "other scripts",
        Answer::Code,
        "addLuaScript callScript callOnLuas callOnScripts getGlobalFromScript require dofile \
         loadfile load loadstring",
    ),
    ("shaders", Answer::Flag(true), "initLuaShader setSpriteShader"),
    (
        "tweens",
        Answer::Tag,
        "startTween doTweenX doTweenY doTweenAngle doTweenAlpha doTweenZoom doTweenColor",
    ),
    ("timers", Answer::Tag, "runTimer"),
    ("events", Answer::Flag(true), "triggerEvent"),
    ("videos and dialogue", Answer::Flag(true), "startVideo startDialogue openCustomSubstate"),
    (
        "camera moves",
        Answer::Nothing,
        "cameraSetTarget setCameraScroll setCameraFollowPoint addCameraScroll \
         addCameraFollowPoint cameraShake cameraFlash cameraFade",
    ),
    ("files", Answer::Unknown, "getTextFromFile getModSetting"),
    ("files", Answer::List, "directoryFileList"),
    (
        "",
        Answer::List,
        "getRunningScripts getShaderBoolArray getShaderIntArray getShaderFloatArray",
    ),
    ("", Answer::Text, "getTextString getTextFont clipboardGetText getCurrentOrientation"),
    ("", Answer::Number(1.0), "getHealth getSoundVolume getSoundPitch"),
    (
        "",
        Answer::Number(0.0),
        "getSongPosition getCameraScrollX getCameraScrollY getCameraFollowX getCameraFollowY \
         getMouseX getMouseY getScreenPositionX getScreenPositionY getPixelColor getSoundTime \
         getShaderInt getShaderFloat getTextSize getTextWidth gamepadAnalogX gamepadAnalogY \
         getAchievementScore setAchievementScore addAchievementScore getScore getMisses getHits",
    ),
    ("", Answer::Tag, "noteTweenX noteTweenY noteTweenAngle noteTweenAlpha noteTweenDirection"),
    (
        "",
        Answer::Flag(true),
        "startCountdown endSong restartSong exitSong removeSpriteShader setShaderBool \
         setShaderBoolArray setShaderInt setShaderIntArray setShaderFloat setShaderFloatArray \
         setShaderSampler2D setTextString setTextSize setTextWidth setTextHeight setTextAutoSize \
         setTextBorder setTextColor setTextFont setTextItalic setTextAlignment",
    ),
    (
        "",
        Answer::Flag(false),
        "isRunning removeLuaScript removeHScript luaSoundExists objectsOverlap getShaderBool \
         saveFile deleteFile closeCustomSubstate insertToCustomSubstate achievementExists \
         isAchievementUnlocked mouseClicked mousePressed mouseReleased keyJustPressed keyPressed \
         keyReleased keyboardJustPressed keyboardPressed keyboardReleased anyGamepadJustPressed \
         anyGamepadPressed anyGamepadReleased gamepadJustPressed gamepadPressed gamepadReleased",
    ),
    (
        "",
        Answer::Nothing,
        "addHaxeLibrary addCharacterToList precacheImage precacheSound precacheMusic debugPrint \
         setOnScripts setOnHScript setOnLuas setGlobalFromScript loadSong cancelTween cancelTimer \
         addScore addMisses addHits setScore setMisses setHits setHealth addHealth \
         setRatingPercent setRatingName setRatingFC updateScoreText setHealthBarColors \
         setTimeBarColors characterDance characterPlayAnim updateHitboxFromGroup playMusic \
         playSound stopSound pauseSound resumeSound soundFadeIn soundFadeOut soundFadeCancel \
         setSoundVolume setSoundTime setSoundPitch musicFadeIn musicFadeOut initSaveData \
         flushSaveData setDataFromSave eraseSaveData unlockAchievement changeDiscordPresence \
         changeDiscordClientID changePresence",
    ),
    // Those of the ports to phones.
    (
        "",
        Answer::Flag(false),
        "addTouchPad addTouchPadCamera removeTouchPad touchPadJustPressed touchPadPressed \
         touchPadJustReleased touchPadReleased touchJustPressed touchPressed touchJustReleased \
         touchReleased touchPressedObject touchJustPressedObject touchJustReleasedObject \
         touchReleasedObject touchOverlapsObject touchPressedObjectComplex \
         touchJustPressedObjectComplex touchJustReleasedObjectComplex touchReleasedObjectComplex \
         touchOverlapsObjectComplex extraButtonPressed extraButtonJustPressed \
         extraButtonJustReleased extraButtonReleased backPressed backJustPressed backJustReleased \
         menuPressed menuJustPressed menuJustReleased manualBackButton vibrate showToast \
         minimizeWindow setOrientation setActivityTitle clipboardHasText clipboardSetText \
         isAndroidTV isCharging isChromebook isDeXMode isDolbyAtmos isRooted isTablet \
         isScreenKeyboardShown",
    ),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    IDLE.iter().flat_map(|it| it.2.split(' '))
}

pub fn answer(world: &mut World, call: &Call) -> Value {
    let row = IDLE.iter().find(|it| it.2.split(' ').any(|name| name == call.name));
    let Some(&(what, answer, _)) = row else { return Value::Nil };
    if !what.is_empty() {
        world.skip(what, call);
    }
    match answer {
        Answer::Nothing => Value::Nil,
        Answer::Flag(flag) => flag.into(),
        Answer::Number(number) => number.into(),
        Answer::Text => "".into(),
        Answer::List => Value::List(Vec::new()),
        Answer::Tag => call.value(0).clone(),
        Answer::Unknown | Answer::Code => {
            world.may_lack_tags |= matches!(answer, Answer::Code);
            world.doubt = Some(call.name);
            Value::Nil
        }
    }
}
