// Runs a Go solution by the protocol in Protocol.java. The solution is a package of its own, so no names clash.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"

	"solution"
)

var (
	answers *bufio.Writer
	// When the current call began; zero between calls.
	began time.Time
	lock  sync.Mutex
)

// The innermost of the user's own lines, as the protocol has it.
func userLine(stack []byte) string {
	for _, frame := range strings.Split(string(stack), "\n") {
		_, place, isHelper := strings.Cut(frame, "/rook-helpers/")
		if isHelper || strings.Contains(frame, "/solution.go:") {
			line := strings.Fields(frame[strings.LastIndex(frame, ":")+1:])[0]
			if isHelper {
				return line + "<" + place[:strings.LastIndex(place, ":")] + ">"
			}
			return line
		}
	}
	return "0"
}

// Ends the process when one call lasts too long.
func watch(allowed time.Duration) {
	for range time.Tick(5 * time.Millisecond) {
		lock.Lock()
		if !began.IsZero() && time.Since(began) > allowed {
			stacks := make([]byte, 1<<16)
			fmt.Fprintf(answers, "~%s\n", userLine(stacks[:runtime.Stack(stacks, true)]))
			answers.Flush()
			os.Exit(0)
		}
		answers.Flush()
		lock.Unlock()
	}
}

// The method takes something that no grid can be.
type wrongParameter struct{}

// The grid, a row or a cell as another type: any nesting of slices, arrays, strings, bytes and runes.
func convert(from reflect.Value, to reflect.Type) reflect.Value {
	if from.Kind() != reflect.Slice || (to.Kind() != reflect.Slice && to.Kind() != reflect.Array) {
		if !from.CanConvert(to) {
			panic(wrongParameter{})
		}
		return from.Convert(to)
	}
	made := reflect.New(to).Elem()
	if to.Kind() == reflect.Slice {
		made = reflect.MakeSlice(to, from.Len(), from.Len())
	}
	for i := 0; i < from.Len(); i++ {
		made.Index(i).Set(convert(from.Index(i), to.Elem()))
	}
	return made
}

func describe(failure interface{}) string {
	words := fmt.Sprint(failure)
	// Go leaves the length out of the words for a negative index, though the error holds it.
	if value := reflect.ValueOf(failure); value.Kind() == reflect.Struct && strings.Contains(words, "index out of range [-") {
		if length := value.FieldByName("y"); length.CanInt() {
			words += fmt.Sprint(" with length ", length.Int())
		}
	}
	return fmt.Sprintf("%s panic: %s", userLine(debug.Stack()), words)
}

// The version's number is negative if the request has none.
func parse(request []byte) (version int, grid [][]byte) {
	number, cells, _ := bytes.Cut(request, []byte("\t"))
	version = -1
	if len(number) > 0 {
		version, _ = strconv.Atoi(string(number))
	}
	rows := bytes.Split(cells, []byte("\x1e"))
	return version, rows[: len(rows)-1 : len(rows)-1]
}

func reply(version int, grid [][]byte) (text string) {
	defer func() {
		if failure := recover(); failure != nil && version >= 0 {
			text = "-"
		} else if failure == (wrongParameter{}) {
			text = "missing"
		} else if failure != nil {
			text = "!" + strings.ReplaceAll(describe(failure), "\n", " ")
		}
	}()
	method := solution.RookMethod(version)
	if usual, ok := method.(func([][]byte) int); ok {
		return strconv.Itoa(usual(grid))
	}
	function := reflect.ValueOf(method)
	if function.Kind() != reflect.Func || function.Type().NumIn() != 1 {
		panic(wrongParameter{})
	}
	results := function.Call([]reflect.Value{convert(reflect.ValueOf(grid), function.Type().In(0))})
	if len(results) == 0 {
		return "?nothing"
	}
	switch answer := reflect.ValueOf(results[0].Interface()); {
	case answer.CanInt() || answer.CanUint():
		return fmt.Sprintf("%d", answer.Interface())
	case answer.CanFloat():
		return fmt.Sprintf("?%.1f", answer.Float())
	default:
		return fmt.Sprintf("?%#v", results[0])
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	requests, err := os.ReadFile(os.Args[1])
	must(err)
	out, err := os.Create(os.Args[2])
	must(err)
	millis, err := strconv.Atoi(os.Args[4])
	must(err)
	bulk := os.Args[3] == "bulk"
	if bulk {
		os.Stdout, os.Stderr = nil, nil
	}
	debug.SetMaxStack(64 << 20)
	answers = bufio.NewWriter(out)
	answers.WriteString("ready\n")
	answers.Flush()
	go watch(time.Duration(millis) * time.Millisecond)
	for len(requests) > 0 {
		var line []byte
		line, requests, _ = bytes.Cut(requests, []byte("\n"))
		version, grid := parse(line)
		lock.Lock()
		began = time.Now()
		lock.Unlock()
		text := reply(version, grid)
		lock.Lock()
		began = time.Time{}
		answers.WriteString(text + "\n")
		if !bulk || len(requests) == 0 {
			answers.Flush()
		}
		lock.Unlock()
	}
}
