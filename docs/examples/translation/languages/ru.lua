-- The start of the demo in Russian. Whatever is not listed stays as it is.
return {
  language = "Русский",

  -- The demo's texts
  ["Wren Whistle and the Postmonster"] = "Рен Уисл и Почтомонстр",
  ["Bramblewick Village"] = "Деревня Ежевичкино",
  ["Wren Whistle is nine, and has never missed a delivery. She does not mean to start today."] =
    "Рен Уисл девять лет, и она ни разу не опоздала с почтой. Не опоздает и сегодня.",
  ["{left} and {right} walk. {jump} jumps."] = "Ходьба: {left} и {right}. Прыжок: {jump}.",

  -- Pogo's own
  ["Continue"] = "Продолжить",
  ["New game"] = "Новая игра",
  ["Load game"] = "Загрузить",
  ["Options"] = "Настройки",
  ["Mods"] = "Моды",
  ["High scores"] = "Рекорды",
  ["Quit"] = "Выход",
  ["Language"] = "Язык",
  ["%s: go on"] = "%s: дальше",
  ["%d lives left"] = "Осталось жизней: %d",
}
