-- Leaves a script only what cannot reach outside it, and adds what LuaJIT has beyond Lua 5.1.

local kept = {}
for name in ([[
  _G _VERSION assert coroutine error getfenv getmetatable ipairs math next pairs pcall rawequal
  rawget rawset select setfenv setmetatable string table tonumber tostring type unpack xpcall
]]):gmatch("%S+") do
  kept[name] = true
end
for name in pairs(_G) do
  if not kept[name] then _G[name] = nil end
end
string.dump = nil

local seed = math.randomseed
seed(1)
function math.randomseed() end

function print() end
function collectgarbage() return 0 end
function gcinfo() return 0 end

-- It is always noon on Wednesday, 15 January 2025.
local today = { year = 2025, month = 1, day = 15, hour = 12, min = 0, sec = 0, wday = 4, yday = 15 }
local spelled = {
  Y = "2025", y = "25", m = "01", d = "15", H = "12", I = "12", M = "00", S = "00", p = "PM",
  A = "Wednesday", a = "Wed", B = "January", b = "Jan", w = "3", j = "015", x = "01/15/25",
  X = "12:00:00", c = "Wed Jan 15 12:00:00 2025", ["%"] = "%",
}
os = {
  time = function() return 1736942400 end,
  clock = function() return 0 end,
  difftime = function(later, earlier) return later - earlier end,
  getenv = function() return "" end,
  date = function(format)
    format = (format or "%c"):gsub("^!", "")
    return format == "*t" and today or (format:gsub("%%(.)", spelled))
  end,
}

local function signed(number) return (math.floor(number) + 2 ^ 31) % 2 ^ 32 - 2 ^ 31 end
local function bitwise(is_set)
  return function(result, ...)
    for _, other in ipairs({ ... }) do
      local sum = 0
      for place = 0, 31 do
        local ones = math.floor(result / 2 ^ place) % 2 + math.floor(other / 2 ^ place) % 2
        if is_set[ones] then sum = sum + 2 ^ place end
      end
      result = sum
    end
    return signed(result)
  end
end
bit = {
  tobit = signed,
  band = bitwise({ false, true }),
  bor = bitwise({ true, true }),
  bxor = bitwise({ true, false }),
  bnot = function(number) return signed(-1 - number) end,
  lshift = function(number, by) return signed(number % 2 ^ (32 - by % 32) * 2 ^ (by % 32)) end,
  rshift = function(number, by) return signed(number % 2 ^ 32 / 2 ^ (by % 32)) end,
  arshift = function(number, by) return signed(signed(number) / 2 ^ (by % 32)) end,
  tohex = function(number, digits) return ("%08x"):format(number % 2 ^ 32):sub(-(digits or 8)) end,
}
