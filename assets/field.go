package assets

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// field is one key of a file, as a struct's tags describe it; see sim.Content.
type field struct {
	reflect.StructField
	key string
	// least and most are zero for a field without a range, which no useful value passes.
	least, most float64
	choices     []string // the only texts that it takes, if it has any
	// fallback is its value when no file sets it, or nil for a required field.
	fallback *value
}

// structTags is what the tags of one struct say. It is shared, and so read-only.
type structTags struct {
	fields []field
	keys   []string
}

// tagCache holds a *structTags for each reflect.Type that has been decoded.
var tagCache sync.Map

// fieldsOf lists a struct's keys, with those of embedded structs among them.
func fieldsOf(t reflect.Type) []field { return tagsOf(t).fields }

func keysOf(t reflect.Type) []string { return slices.Clip(tagsOf(t).keys) }

func tagsOf(t reflect.Type) *structTags {
	if cached, ok := tagCache.Load(t); ok {
		return cached.(*structTags)
	}
	tags := new(structTags)
	for _, f := range reflect.VisibleFields(t) {
		if key := f.Tag.Get("toml"); key != "" && key != "-" {
			tags.fields, tags.keys = append(tags.fields, newField(f, key)), append(tags.keys, key)
		}
	}
	tagCache.Store(t, tags)
	return tags
}

func newField(of reflect.StructField, key string) field {
	f := field{StructField: of, key: key, choices: splitList(of.Tag.Get("choices"))}
	low, high, _ := strings.Cut(of.Tag.Get("range"), ",")
	f.least, _ = strconv.ParseFloat(low, 64)
	f.most, _ = strconv.ParseFloat(high, 64)
	if text, ok := of.Tag.Lookup("default"); ok {
		f.fallback = parseDefault(text, Place{File: "the default of " + key})
	}
	return f
}

// parseDefault leaves a list or a table that is not TOML as text, which decoding then reports.
func parseDefault(text string, at Place) *value {
	if strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") {
		if parsed := parseTOML("default = "+text, at, new(report)); parsed != nil {
			return parsed.table()["default"]
		}
	}
	return &value{at, untyped(text)}
}

// within is the field with another range.
func (f field) within(least, most float64) field {
	f.least, f.most = least, most
	return f
}

func splitList(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
