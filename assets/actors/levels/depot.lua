local delivery = require "lib/delivery"

level "depot" { title = "The Parcel Depot", music = "music/works.ogg", target_time = 160 }

delivery.recipient "foreman_dunnage" {
  greeting = "Parcels go round the back.",
  lines = {
    "For ME? Thirty years in this depot, and I have only ever seen the outsides.",
    { wren = "What is it?" },
    "A catalogue of boxes. Oh, look at the corners on that one.",
  },
}
