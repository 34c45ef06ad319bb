// Package plain is the program as a line-by-line dialogue, for screen readers and pipes. It never
// moves the cursor, says everything in words, and ends cleanly when its input does.
package plain

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// maxLine is the longest line that is read, in bytes. The rest of a longer one is skipped.
const maxLine = 4096

// A dialogue is one conversation with the player.
type dialogue struct {
	// ctx ends when the program is told to stop.
	ctx      context.Context
	store    *store.Store
	settings settings.Settings
	random   *rand.Rand
	now      func() time.Time

	out   io.Writer
	lines <-chan string
	// ended is set once there will be no more input.
	ended bool
	// waiting is a line that came before its turn, and hungUp is set if the input's end did.
	waiting *string
	hungUp  bool
	// toMenu is set while every session above the menu is closing.
	toMenu bool
	host   session.Host
}

// Run holds the dialogue for a route until it is finished, the input ends or the context does.
func Run(ctx context.Context, host session.Host, to route.Route, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d := &dialogue{ctx: ctx, host: host, store: host.Store, random: host.Random, now: host.Now, settings: host.Settings, out: out, lines: readLines(ctx, in)}
	for _, warning := range host.Warnings {
		d.refuse(warning)
	}
	return cmp.Or(d.open(to), host.Finish(out))
}

// readLines reads in the background, so that a flag can fall while the player says nothing.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, maxLine)
		for {
			start, more, err := reader.ReadLine()
			line := strings.TrimSpace(words.Clean(textfile.Decode(start)))
			for more && err == nil {
				_, more, err = reader.ReadLine()
			}
			if err != nil {
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// say prints text, which may have several lines, with any control characters taken out.
func (d *dialogue) say(text string) {
	if text == "" {
		return
	}
	if _, err := fmt.Fprintln(d.out, words.CleanLines(strings.TrimSuffix(text, "\n"))); err != nil {
		d.ended = true
	}
}

// refuse says what was wrong.
func (d *dialogue) refuse(err error) { d.say(words.Sentence(err.Error())) }

// ask says the prompt and waits for a line. It reports false at the end of the input, and for "quit".
func (d *dialogue) ask(prompt string) (line string, ok bool) {
	line, _ = d.askUntil(prompt, nil)
	return line, !d.ended
}

// askUntil is ask that also stops waiting when an alarm rings, and reports whether it was answered.
func (d *dialogue) askUntil(prompt string, alarm <-chan time.Time) (line string, answered bool) {
	if d.ended {
		return "", false
	}
	if prompt != "" {
		d.say(prompt)
	}
	if d.waiting != nil {
		line, answered, d.waiting = *d.waiting, true, nil
	} else {
		select {
		case line, answered = <-d.lines:
		case <-d.ctx.Done():
		case <-alarm:
			return "", false
		}
	}
	if !answered || strings.EqualFold(line, "quit") || strings.EqualFold(line, "exit") {
		d.ended = true
	}
	return line, !d.ended
}

// confirm asks until it has a yes or a no. The end of the input is a no.
func (d *dialogue) confirm(question string) bool {
	for {
		line, ok := d.ask(question + " (yes or no)")
		if word := strings.ToLower(line); !ok || slices.Contains([]string{"y", "yes", "n", "no"}, word) {
			return ok && word[0] == 'y'
		}
	}
}

// choose lists the options and asks for one, by its number or the start of its name.
// It reports false at the end of the input, and for "back".
func (d *dialogue) choose(prompt string, options []string) (index int, ok bool) {
	for i, option := range options {
		if !d.ended {
			d.say(fmt.Sprintf("%d. %s", i+1, option))
		}
	}
	for {
		line, ok := d.ask(prompt)
		if !ok || strings.EqualFold(line, "back") {
			return 0, false
		}
		if n, err := strconv.Atoi(line); err == nil && n >= 1 && n <= len(options) {
			return n - 1, true
		}
		begins := func(option string) bool { return strings.HasPrefix(strings.ToLower(option), strings.ToLower(line)) }
		if index := slices.IndexFunc(options, begins); index >= 0 && line != "" {
			return index, true
		}
		d.refuse(errors.New("say a number from 1 to " + strconv.Itoa(len(options)) + ", back, or quit"))
	}
}
