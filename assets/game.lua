game {
  title = "Wren Whistle and the Postmonster",
  vars = { score = 0, lives = 3, ammo = 5 },
}
