// Reads arguments and writes answers, by the protocol in Protocol.java.
package main

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

const endOfRow = "\x1e"

// The method takes something that an argument cannot be.
type wrongParameter struct{}

// The items of an array. No slice has spare room, where a read past its end would go unseen.
func split(text []byte, end string) [][]byte {
	items := bytes.Split(text, []byte(end))
	if end == "" {
		return items
	}
	return items[: len(items)-1 : len(items)-1]
}

// An argument as the parameter's type, which may have arrays for slices, and a string or runes for bytes.
func read(text []byte, element byte, dimensions int, to reflect.Type) reflect.Value {
	made := reflect.New(to).Elem()
	isText := (element == 's' && dimensions == 0) || (element == 'c' && dimensions < 2)
	switch {
	case to.Kind() == reflect.String && isText:
		made.SetString(string(text))
	case dimensions > 0 && (to.Kind() == reflect.Slice || to.Kind() == reflect.Array):
		items := split(text, endOfItem(element, dimensions))
		if to.Kind() == reflect.Slice {
			made = reflect.MakeSlice(to, len(items), len(items))
		}
		for index, item := range items {
			made.Index(index).Set(read(item, element, dimensions-1, to.Elem()))
		}
	case dimensions > 0:
		panic(wrongParameter{})
	case element == 'c' && (made.CanInt() || made.CanUint()):
		made = reflect.ValueOf(text[0]).Convert(to)
	case element == 'i' && made.CanInt():
		number, _ := strconv.Atoi(string(text))
		made.SetInt(int64(number))
	case element == 'd' && made.CanFloat():
		number, _ := strconv.ParseFloat(string(text), 64)
		made.SetFloat(number)
	case element == 'b' && to.Kind() == reflect.Bool:
		made.SetBool(string(text) == "true")
	default:
		panic(wrongParameter{})
	}
	return made
}

func endOfItem(element byte, dimensions int) string {
	if dimensions == 2 || element == 's' {
		return endOfRow
	} else if element == 'c' {
		return ""
	}
	return ","
}

// The second result tells whether the value has that type. A nil slice is an empty one.
func appendJSON(json []byte, value reflect.Value, element byte, dimensions int) ([]byte, bool) {
	isWhole := value.CanInt() || value.CanUint()
	switch {
	case dimensions > 0:
		ok := value.Kind() == reflect.Slice || value.Kind() == reflect.Array
		json = append(json, '[')
		for index := 0; ok && index < value.Len(); index++ {
			if index > 0 {
				json = append(json, ',')
			}
			json, ok = appendJSON(json, value.Index(index), element, dimensions-1)
		}
		return append(json, ']'), ok
	case element == 'c' && isWhole:
		return appendString(json, fmt.Sprintf("%c", value.Interface())), true
	case value.Kind() == reflect.String:
		return appendString(json, value.String()), element == 'c' || element == 's'
	case value.CanInt():
		return strconv.AppendInt(json, value.Int(), 10), element == 'i' || element == 'd'
	case value.CanUint():
		return strconv.AppendUint(json, value.Uint(), 10), element == 'i' || element == 'd'
	case value.CanFloat():
		number := strconv.FormatFloat(value.Float(), 'g', -1, 64)
		return append(json, strings.NewReplacer("+Inf", "Infinity", "Inf", "Infinity").Replace(number)...), element == 'd'
	case value.Kind() == reflect.Bool:
		return strconv.AppendBool(json, value.Bool()), element == 'b'
	}
	return json, false
}

func appendString(json []byte, text string) []byte {
	json = append(json, '"')
	for _, letter := range text {
		if letter < ' ' || letter == '"' || letter == '\\' {
			json = append(json, fmt.Sprintf("\\u%04x", letter)...)
		} else {
			json = append(json, string(letter)...)
		}
	}
	return append(json, '"')
}
