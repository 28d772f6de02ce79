-- The foreman, at whose tea table the mine ends.

local delivery = require "lib/delivery"

delivery.recipient "foreman_grubb" {
  greeting = "Three weeks I've been walled up in here. Best tea break I ever had.",
  lines = {
    "It's from the Inspector. \"Roof unsafe. On no account do any blasting.\"",
    { wren = "It may have been held up a little." },
  },
}
