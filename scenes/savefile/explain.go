package savefile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// explain words the error of decoding a well-formed document for a player, to whom Go's types mean nothing.
func explain(err error, document map[string]any, into reflect.Type) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		return atLine(first, fmt.Sprintf("unknown setting %q", strings.Join(first.Key(), ".")))
	}
	var key toml.Key
	if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
		key = placed.Key()
	}
	return atLine(err, cmp.Or(mismatch(document, into, "", key), "a value is of the wrong kind"))
}

// atLine is a cause, after the line of an error that has one.
func atLine(err error, cause string) error {
	if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := placed.Position()
		return fmt.Errorf("line %d: %s", line, cause)
	}
	return errors.New(cause)
}

// mismatch describes a part of a value that its type cannot hold, or is empty. It looks only along a key, as
// far as that goes.
func mismatch(value any, want reflect.Type, path string, along toml.Key) string {
	if want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	if is, must := kindOf(reflect.TypeOf(value)), kindOf(want); is != must {
		return fmt.Sprintf("%s must be %s, not %s", path, must, is)
	}
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			place := path
			if _, isTable := item.(map[string]any); !isTable {
				place = fmt.Sprintf("item %d of %s", i+1, path)
			}
			if found := mismatch(item, want.Elem(), place, along); found != "" {
				return found
			}
		}
	case map[string]any:
		keys := slices.Sorted(maps.Keys(value))
		if len(along) > 0 && value[along[0]] != nil {
			keys, along = along[:1], along[1:]
		}
		for _, key := range keys {
			member := memberOf(want, key)
			if member == nil {
				continue
			}
			if found := mismatch(value[key], member, strings.TrimPrefix(path+"."+key, "."), along); found != "" {
				return found
			}
		}
	}
	return ""
}

// memberOf is the type that a map or a struct holds under a key, or nil.
func memberOf(table reflect.Type, key string) reflect.Type {
	if table.Kind() == reflect.Map {
		return table.Elem()
	}
	for field := range table.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if strings.EqualFold(cmp.Or(name, field.Name), key) {
			return field.Type
		}
	}
	return nil
}

func kindOf(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[time.Time](), reflect.TypeFor[toml.LocalDate](), reflect.TypeFor[toml.LocalDateTime]():
		return "a date"
	case reflect.TypeFor[toml.LocalTime]():
		return "a time of day"
	}
	switch t.Kind() {
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Map, reflect.Struct:
		return "a table"
	default:
		return "a number"
	}
}
