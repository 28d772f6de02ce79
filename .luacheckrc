-- The globals of Pogo's sandbox, as docs/scripting.md lists them.
stds.pogo = {
  read_globals = {
    "game", "actor", "weapon", "level", "hud", "particles", "cutscene", "ref", "list",
    draw = { other_fields = true },
    patch = { other_fields = true },
    stock = { other_fields = true },
    world = { other_fields = true, fields = {
      vars = { other_fields = true, read_only = false },
      hero = { other_fields = true, read_only = false },
    } },
  },
}
std = "lua54+pogo"
not_globals = {
  "io", "os", "debug", "package", "coroutine", "arg", "load", "dofile", "loadfile", "collectgarbage", "rawset", "warn",
  "math.random", "math.randomseed", "string.dump", "string.pack", "string.unpack", "string.packsize",
}
max_line_length = 120
-- A hook names its actor `self` whether or not it needs it.
ignore = { "212/self" }
