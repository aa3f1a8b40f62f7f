package sim

import "reflect"

// Media is a picture's or a sound's file, which the rules carry and never read. The zero
// Media is none. It is content-addressed, so equal names mean equal bytes: key a cache by Name.
type Media struct {
	Name          string // a hash of Data, and an extension
	Data          string
	Width, Height int // of a picture, in pixels
}

// IsZero reports whether there is no file.
func (m Media) IsZero() bool { return m.Name == "" }

// MarshalText gives the name alone, so that a replay holds each file once, among its sources.
func (m Media) MarshalText() ([]byte, error) { return []byte(m.Name), nil }

// UnmarshalText leaves the rest to Stage.LinkMedia.
func (m *Media) UnmarshalText(name []byte) error {
	*m = Media{Name: string(name)}
	return nil
}

// LinkMedia replaces each Media in a stage that was read from JSON, by its name.
func (s *Stage) LinkMedia(find func(name string) Media) { linkMedia(reflect.ValueOf(s).Elem(), find) }

func linkMedia(v reflect.Value, find func(name string) Media) {
	switch v.Kind() {
	case reflect.Struct:
		if m, ok := v.Addr().Interface().(*Media); ok {
			*m = find(m.Name)
			return
		}
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				linkMedia(field, find)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			linkMedia(v.Index(i), find)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			linkMedia(v.Elem(), find)
		}
	}
}
