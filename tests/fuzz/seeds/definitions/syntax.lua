--[==[ every sort of statement and token ]] ]==]
local LIMIT <const>, SPEED = 0x1p+2, { [true] = .5, [false] = 3e-1 }
local Shape = {}
local shape = setmetatable({}, Shape)
function Shape:__call(...) return select("#", ...), self end
actor "odd" {
  vars = { n = 0 },
  tick = function(self)
    local n, seen = 2 ^ -1, {}
    ::again:: n = n + SPEED[self.n == 0]
    if n < LIMIT then goto again elseif n > 9 then return else n = 1 | (n > 1 and 2 or 4) end
    for i = 9, n, -1 do seen[i] = [[a]] .. '\z  \'' end
    for key in next, seen do seen[key] = nil end
    repeat local done = true until done
    while n > 0 do n = n // 2 if n == 1 then break end end
    self.n = (function() n = n + 1 return shape(n) end)()
  end,
}
