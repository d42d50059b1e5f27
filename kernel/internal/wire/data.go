package wire

import (
	"crypto/sha256"
	"reflect"
	"slices"
	"strings"
)

// Store keeps values from one review to the next. It is used from several goroutines.
type Store interface {
	Get(key [16]byte) (value string, found bool)
	Put(key [16]byte, value string)
}

// Parsed returns what parse makes of a text, taking it from the store if it is there. The store may be nil.
// A value is kept only if it is a tree of exported fields, strings, numbers, slices and maps with text keys.
func Parsed[T any](store Store, text []byte, parse func(*T) error) (value T, err error) {
	if store == nil {
		err = parse(&value)
		return value, err
	}
	sum := sha256.Sum256(append([]byte(reflect.TypeFor[T]().String()+"\n"), text...))
	if kept, found := store.Get([16]byte(sum[:])); found {
		var read T
		r := NewReader(kept)
		if r.tree(reflect.ValueOf(&read).Elem()); r.Whole() {
			return read, nil
		}
	}
	var w Writer
	if err = parse(&value); err == nil && w.tree(reflect.ValueOf(value)) {
		store.Put([16]byte(sum[:]), string(w.Bytes))
	}
	return value, err
}

// tree writes a value, and reports whether it could.
func (w *Writer) tree(v reflect.Value) bool {
	if w.Flags(!v.IsZero()); v.IsZero() {
		return true
	}
	whole := true
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
	case kind == reflect.String:
		w.Text(v.String())
	case v.CanInt():
		w.Int(int(v.Int()))
	case v.CanUint():
		w.Hash(Hash(v.Uint()))
	case kind == reflect.Pointer:
		return w.tree(v.Elem())
	case kind == reflect.Slice:
		w.Int(v.Len())
		for i := range v.Len() {
			whole = whole && w.tree(v.Index(i))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); !field.IsZero() {
				w.Int(i + 1)
				whole = whole && field.CanInterface() && w.tree(field)
			}
		}
		w.Int(0)
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		w.Int(len(keys))
		for _, key := range keys {
			w.Text(key.String())
			whole = whole && w.tree(v.MapIndex(key))
		}
	default:
		return false
	}
	return whole
}

// tree reads what Writer.tree wrote into a zero value.
func (r *Reader) tree(v reflect.Value) {
	if r.Int() == 0 {
		return
	}
	switch kind := v.Kind(); {
	case !v.CanSet():
		r.Refuse()
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(r.Text())
	case v.CanInt():
		v.SetInt(int64(r.Int()))
	case v.CanUint():
		v.SetUint(uint64(r.Hash()))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		r.tree(v.Elem())
	case kind == reflect.Slice:
		count := r.Count()
		v.Set(reflect.MakeSlice(v.Type(), count, count))
		for i := range count {
			r.tree(v.Index(i))
		}
	case kind == reflect.Struct:
		for i := r.Int(); i != 0; i = r.Int() {
			if i < 0 || i > v.NumField() {
				r.Refuse()
				return
			}
			r.tree(v.Field(i - 1))
		}
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		count, key, item := r.Count(), reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		v.Set(reflect.MakeMapWithSize(v.Type(), count))
		for range count {
			key.SetString(r.Text())
			item.SetZero()
			r.tree(item)
			v.SetMapIndex(key, item)
		}
	default:
		r.Refuse()
	}
}
