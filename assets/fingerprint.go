package assets

import (
	"encoding/binary"
	"fmt"
	"reflect"

	"github.com/zeebo/xxh3"
)

// fingerprint hashes every value within some data, and which kind each part is. It is the same on every processor.
func fingerprint(data any) uint64 { return xxh3.Hash(appendValue(nil, reflect.ValueOf(data))) }

func appendValue(to []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(to, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(to, v.Uint())
	case kind == reflect.Bool:
		return appendBool(to, v.Bool())
	case kind == reflect.String:
		return binary.LittleEndian.AppendUint64(to, xxh3.HashString(v.String()))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			to = appendValue(to, v.Field(i))
		}
		return to
	case kind == reflect.Slice || kind == reflect.Array:
		to = appendBool(to, kind == reflect.Slice && v.IsNil()) // an empty list can mean none, and no list all
		to = binary.AppendUvarint(to, uint64(v.Len()))
		for i := range v.Len() {
			to = appendValue(to, v.Index(i))
		}
		return to
	case kind == reflect.Interface && !v.IsNil():
		return appendValue(append(to, v.Elem().Type().String()...), v.Elem())
	}
	return fmt.Appendf(to, "%#v", v) // a nil part, or something that a part from outside holds
}

func appendBool(to []byte, b bool) []byte {
	if b {
		return append(to, 1)
	}
	return append(to, 0)
}
