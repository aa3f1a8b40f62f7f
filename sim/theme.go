package sim

// Theme is a built-in theme in a mod's own colours. A map that names it takes its Like and its Palette.
type Theme struct {
	Asset
	Like string `toml:"like" default:"dusk" choices:"dusk,noon,night,ice,foundry,sea,volcano,jungle" doc:"The built-in theme whose horizon, plants, music and other colours it has"`
	Palette
}

// Colour is "#rrggbb", or empty for one that is not changed.
type Colour string

// Palette is the colours that replace a built-in theme's.
type Palette struct {
	Sky      []Colour `json:"Sky,omitempty" toml:"sky" default:"[]" range:"0,4" doc:"From the top down; the horizon takes their tint"`
	Turf     Colour   `json:"Turf,omitempty" toml:"turf" default:"" doc:"The top of the ground"`
	Sheen    Colour   `json:"Sheen,omitempty" toml:"sheen" default:"" doc:"The light on the turf"`
	Slab     Colour   `json:"Slab,omitempty" toml:"slab" default:"" doc:"Between the turf and the rock"`
	Rock     Colour   `json:"Rock,omitempty" toml:"rock" default:"" doc:"Under the surface"`
	Deep     Colour   `json:"Deep,omitempty" toml:"deep" default:"" doc:"Far below it"`
	Platform Colour   `json:"Platform,omitempty" toml:"platform" default:"" doc:"One-way platforms"`
	Weather  Colour   `json:"Weather,omitempty" toml:"weather" default:"" doc:"The specks in the air"`
}
