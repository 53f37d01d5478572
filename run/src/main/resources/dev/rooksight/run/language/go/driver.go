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

// The fields are the version's number, which may be empty, and the arguments.
func reply(fields [][]byte, kinds []string) (text string) {
	version := -1
	if len(fields[0]) > 0 {
		version, _ = strconv.Atoi(string(fields[0]))
	}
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
	if usual, ok := method.(func([][]byte) int); ok && len(kinds) == 2 && kinds[1] == "c2" {
		return strconv.Itoa(usual(split(fields[1], endOfRow)))
	}
	function := reflect.ValueOf(method)
	if function.Kind() != reflect.Func || function.Type().NumIn() != len(kinds)-1 {
		panic(wrongParameter{})
	}
	var arguments []reflect.Value
	for index, kind := range kinds[1:] {
		arguments = append(arguments, read(fields[index+1], kind[0], int(kind[1]-'0'), function.Type().In(index)))
	}
	results := function.Call(arguments)
	if len(results) == 0 {
		return "?nothing"
	}
	answer := reflect.ValueOf(results[0].Interface())
	if json, ok := appendJSON(nil, answer, kinds[0][0], int(kinds[0][1]-'0')); ok {
		return string(json)
	} else if answer.CanFloat() {
		return fmt.Sprintf("?%.1f", answer.Float())
	}
	return fmt.Sprintf("?%#v", results[0])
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
	header, requests, _ := bytes.Cut(requests, []byte("\n"))
	kinds := strings.Fields(string(header))
	for len(requests) > 0 {
		var line []byte
		line, requests, _ = bytes.Cut(requests, []byte("\n"))
		fields := bytes.Split(line, []byte("\t"))
		lock.Lock()
		began = time.Now()
		lock.Unlock()
		text := reply(fields, kinds)
		lock.Lock()
		began = time.Time{}
		answers.WriteString(text + "\n")
		if !bulk || len(requests) == 0 {
			answers.Flush()
		}
		lock.Unlock()
	}
}
