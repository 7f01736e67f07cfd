//! A script is a stranger's code: it reaches nothing, and it ends.

use super::{item, order, run};

/// The message of the limit that ends `code`, which is on the second line.
fn limit(code: &str) -> String {
    let opened = run(&format!("makeLuaSprite('a', 'card') addLuaSprite('a')\n{code}\nclose()"));
    assert_eq!(opened.problems(), [("limit/script", 2)], "{code}: {:?}", opened.sprite.diagnostics);
    assert!(order(&opened).contains(&"a"), "what was made stays");
    opened.sprite.diagnostics[0].message.clone()
}

fn all_end_with(words: &str, scripts: &[&str]) {
    for code in scripts {
        let message = limit(code);
        assert!(message.contains(words), "{code}: {message}");
    }
}

#[test]
fn an_endless_loop_ends_whatever_catches_errors() {
    all_end_with(
        "too long",
        &[
            "while true do end",
            "::again:: goto again",
            "while true do pcall(function() while true do end end) end",
            "while true do xpcall(error, function() while true do end end) end",
            "while true do coroutine.resume(coroutine.create(function() repeat until false end)) end",
            "coroutine.wrap(function() while true do pcall(function() repeat until false end) end end)()",
            "local function f() return f() end f()",
        ],
    );
}

#[test]
fn one_call_cannot_run_for_long() {
    all_end_with(
        "too long",
        &[
            "string.rep('', 2e9)",
            "table.insert({}, -2e9, 1)",
            "local t = {} for i = 1, 20000 do t[i] = i end table.sort(t)",
            "_ = ('a'):rep(40):find(('a*'):rep(30) .. 'b')",
            "_ = ('('):rep(500000):find('%b()')",
            "_ = ('a'):rep(900000):find(('a'):rep(400000) .. 'b', 1, true)",
            "for _ in ('a'):rep(40):gmatch(('a-'):rep(30) .. 'b') do end",
            "local t = {} for i = 1, 2000 do t[i] = t end debugPrint(t)",
        ],
    );
}

#[test]
fn a_huge_string_is_never_made() {
    let joined = format!("local s = ('x'):rep(1e6) s = s{}", " .. s".repeat(150));
    all_end_with(
        "a string of over",
        &[
            "local s = ('x'):rep(1e9)",
            "pcall(string.rep, 'x', '1e9')",
            "local s = 'x' while true do s = s .. s end",
            "coroutine.wrap(function() local s = 'x' while true do s = s .. s end end)()",
            &joined,
            "local s, t = ('x'):rep(1e6), {} for i = 1, 5000 do t[i] = s end table.concat(t)",
            "local s, t = ('x'):rep(1e6), {} for i = 1, 5000 do t[i] = s end s.format(('%s'):rep(5000), unpack(t))",
            "local s = ('x'):rep(1e5) s:gsub('.', s)",
            "local s = ('x'):rep(1e5) s:gsub('.', { x = s })",
        ],
    );
    limit("local s = ('x'):rep(1e6) s:gsub('.', function() return s end)");
    limit("local s, t = ('x'):rep(1e6), {} for i = 1, 1e9 do t[i] = s .. i end");
}

#[test]
fn deep_recursion_ends() {
    all_end_with(
        "too deeply",
        &[
            "local function f() f() end f()",
            "local function f() pcall(f) end f()",
            "local function f() coroutine.wrap(f)() end f()",
            "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) t = t.x",
            "local t = {} setmetatable(t, { __call = t })()",
            "local t = {} rawset(t, '__' .. 'call', t) setmetatable(t, t)()",
            "local name = '__call' getmetatable('')[name] = 'x' name()",
            "tostring(setmetatable({}, { __tostring = tostring }))",
            "local s = ('a'):rep(1e5) s:find(('a?'):rep(1e5))",
        ],
    );
    let nested = run(&format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000)));
    assert_eq!(nested.problems(), [("lua/syntax", 1)]);
}

#[test]
fn sprites_are_limited_and_so_is_the_text() {
    assert!(limit("for i = 1, 1e9 do pcall(makeLuaSprite, 's' .. i) end").contains("2000 sprites"));
    let values = String::from_iter((0..20_000).map(|it| format!("a{it} = {it}.5\n")));
    for script in [values, format!("x = a{}", " or a".repeat(20_000)), "x = 1\n".repeat(200_000)] {
        assert_eq!(run(&script).problems(), [("limit/script", 1)]);
    }
}

#[test]
fn no_code_runs_out_of_the_meters_sight() {
    let collected = "setmetatable({}, { __gc = function() while true do end end })
        for i = 1, 5000 do local _ = { i } end";
    assert_eq!(run(collected).problems(), []);
    let indexed = "local s = ('x'):rep(1e6)
        table.concat(setmetatable({}, { __index = setmetatable({ s }, { __index = function() return s end }) }), '', 1, 1e5)";
    assert_eq!(run(indexed).problems().len(), 1);
    assert_eq!(run("\x1bLuaQ\0\x01\x04\x08").problems(), [("lua/syntax", 1)]);
}

#[test]
fn nothing_outside_can_be_reached() {
    let opened = run("assert(not (io or debug or package or newproxy or jit or string.dump))
        assert(not (os.execute or os.remove or os.exit or getfenv(0).io))
        assert(not (require('os') or dofile('m/pack.json') or loadstring('x = 1')))
        assert(os.time() == 1736942400 and os.clock() == 0 and os.date('%Y') == '2025')");
    assert_eq!(opened.problems(), [("lua/skipped", 3)]);
}

#[test]
fn random_numbers_are_the_same_each_time() {
    let script = "math.randomseed(tonumber(tostring({}):match('0x%x+')))
        makeLuaSprite('a', 'card', math.random(1000), getRandomInt(5, 7, '5,7') + getRandomFloat(0, 1))";
    let [first, second] = [(); 2].map(|()| item(&run(script), "a").placement.position);
    assert_eq!(first, second);
    assert!((6.0..7.0).contains(&first[1]));
}
