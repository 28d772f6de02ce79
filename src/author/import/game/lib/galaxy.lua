-- What all of the game's creatures share.
local galaxy = {}

-- The routines that any action may name. See galaxy.actions for their forms.
galaxy.routines = {
  gravity = { gravity = 0.5 },
  weak_gravity = { gravity = 0.375 },
  drift = {},
  kill = {},
  walker = {},
  careful_walker = {},
  stunned = {},
  patrol = {},
  missile = {},
  die = {},
}

local HOOKS = { "think", "touch", "react" }

-- Puts the keys that a routine stands for into an action. Where two routines give one hook, both run.
local function add_keys(action, keys)
  for key, value in pairs(keys) do
    if type(value) == "function" and type(action[key]) == "function" then
      action[key] = { action[key], value }
    else
      action[key] = value
    end
  end
end

local function resolve(routines, name, source)
  local action = {}
  for key, value in pairs(source) do
    action[key] = value
  end
  action.after = nil
  for _, hook in ipairs(HOOKS) do
    if type(source[hook]) == "string" then action[hook] = nil end
  end
  for _, hook in ipairs(HOOKS) do
    local wanted = source[hook]
    if type(wanted) == "string" then
      local routine = routines[wanted] or galaxy.routines[wanted]
      if not routine then
        error(('the action "%s" has %s = "%s", but there is no such routine.'):format(name, hook, wanted), 3)
      end
      add_keys(action, type(routine) == "function" and { [hook] = routine }
        or routine.keys and routine.keys(source, name) or routine)
    end
  end
  return action
end

-- Gives actions in which each `think`, `touch` and `react` that is a name is replaced by the routine of that name, from
-- `routines` or else from galaxy.routines. A routine is one of:
--   a function, which is that hook;
--   a table of an action's keys, such as { gravity = 0.5 } or { touch = ..., damaged = ... };
--   { keys = function(action, name) }, which returns such a table for each action that names it.
-- An action that never ends by itself may have `after`: the action that a routine is to go on to.
function galaxy.actions(routines, actions)
  local resolved = {}
  for name, action in pairs(actions) do
    resolved[name] = resolve(routines, name, action)
  end
  return resolved
end

return galaxy
