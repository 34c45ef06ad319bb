package plain

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// maxLine is the longest line that is read, in bytes. The rest of a longer one is skipped.
const maxLine = 4096

// A dialogue is one conversation with the player.
type dialogue struct {
	// ctx ends when the program is told to stop.
	ctx context.Context

	out   io.Writer
	lines <-chan string
	// ended is set once there will be no more input.
	ended bool
	// waiting is a line that came before its turn, and hungUp is set if the input's end did.
	waiting *string
	hungUp  bool
	// toMenu is set while every session above the menu is closing.
	toMenu bool
	// first is the session that the command opened, and failure the error with which it closed.
	first   session.Session
	failure error
	host    session.Host
}

// Run holds the dialogue for a route until it is finished, the input ends or the context does.
func Run(ctx context.Context, host session.Host, to route.Route, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d := &dialogue{ctx: ctx, host: host, out: out, lines: readLines(ctx, in)}
	for _, warning := range host.Warnings {
		d.refuse(warning)
	}
	var err error
	if d.first, err = app.Open(ctx, host.Fork(), to); err != nil {
		return err
	}
	d.converse(d.first)
	return cmp.Or(host.Finish(out), d.failure)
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

// ask says the prompt and waits for a line or an alarm, and reports whether it was answered.
// The end of the input, and "quit", end the dialogue.
func (d *dialogue) ask(prompt string, alarm <-chan time.Time) (line string, answered bool) {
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
