package uci

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// The ways in which an engine fails. A Client's errors wrap them after the engine's name, as in
// "Stockfish 15.1 stopped answering". After any but ErrUnsupported its process is gone, and every
// later call gives the same error.
var (
	ErrUnsupported = errors.New("does not play")
	ErrCrashed     = errors.New("stopped running")
	ErrHung        = errors.New("stopped answering")
	ErrIllegalMove = errors.New("played an illegal move")
)

// patience is how long an engine may take over an answer that is due at once.
var patience = 8 * time.Second

// An engine may load a large network before it introduces itself, or as it gets ready for a game,
// and has so many times the patience for each. The first is less, as any other program uses it all.
const (
	patienceToStart    = 4
	patienceToGetReady = 15
)

// maxName is the most characters of an engine's name that are kept.
const maxName = 60

// A Client drives an outside engine. Calls from several goroutines take turns, except Close,
// which interrupts.
type Client struct {
	name     string
	process  *process
	patience time.Duration
	// options holds the choices of each option that the engine offers, by its name in lower case.
	options map[string][]string

	mu    sync.Mutex
	fault error
	// variant is the one that the engine is set up for, in the dialect that it needs.
	variant *variants.Variant
	dialect dialect
	lines   int
}

// Start runs an engine and waits for it to introduce itself. The context bounds only that wait.
func Start(ctx context.Context, path string, args ...string) (*Client, error) {
	p, err := startProcess(path, args)
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, exec.ErrNotFound):
		return nil, fmt.Errorf("there is no program at %q", path)
	case err != nil:
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return nil, fmt.Errorf("%q cannot be run: %w", path, err)
	}
	c := &Client{name: words.Clean(filepath.Base(path)), process: p, patience: patience, options: map[string][]string{}, lines: 1}
	c.send("uci")
	if err := c.await(ctx, "uciok", patienceToStart*c.patience, c.introduce); err != nil {
		p.kill()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, fmt.Errorf("%q is not a UCI engine: %w", path, err)
	}
	return c, nil
}

func (c *Client) introduce(words []string) {
	_, named := cutAt(words, "name")
	switch {
	case len(named) == 0:
	case words[0] == "id" && words[1] == "name":
		c.name = shorten(strings.Join(named, " "))
	case words[0] == "option":
		name, details := cutAt(named, "type")
		choices := []string{}
		for _, rest := cutAt(details, "var"); len(rest) > 0; _, rest = cutAt(rest[1:], "var") {
			choices = append(choices, strings.ToLower(rest[0]))
		}
		c.options[strings.ToLower(strings.Join(name, " "))] = choices
	}
}

// shorten makes an engine's own words fit to show.
func shorten(text string) string { return fmt.Sprintf("%.*s", maxName, words.Clean(text)) }

// Name is what the engine calls itself.
func (c *Client) Name() string { return c.name }

// Offers reports whether the engine has an option.
func (c *Client) Offers(option string) bool { return c.options[strings.ToLower(option)] != nil }

// SetOption sets an option that the engine offers. The Client itself sets those that choose the
// variant and the number of lines.
func (c *Client) SetOption(name, value string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.Offers(name) {
		return fmt.Errorf("%s has no option %q", c.name, name)
	}
	c.set(name, value)
	return c.fault
}

// NewGame sets the engine up for a variant and has it forget earlier searches. It returns
// ErrUnsupported if the engine cannot play that variant.
func (c *Client) NewGame(ctx context.Context, v *variants.Variant) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.newGame(ctx, v)
}

// Close asks the engine to quit, and kills it if it does not.
func (c *Client) Close() error {
	deadline := time.AfterFunc(c.patience/16, c.process.kill)
	defer deadline.Stop()
	c.send("quit")
	c.process.input.Close()
	<-c.process.exited
	c.process.kill()
	return nil
}

func (c *Client) send(line string) { c.process.send(line, c.patience) }

func (c *Client) set(name, value string) {
	if c.Offers(name) {
		c.send(words.Clean("setoption name " + name + " value " + value))
	}
}

// fail gives up on the engine.
func (c *Client) fail(how error) error {
	c.process.kill()
	c.fault = fmt.Errorf("%s %w", c.name, how)
	return c.fault
}

// await reads up to the line that begins with a word, passing the others to heed.
func (c *Client) await(ctx context.Context, word string, limit time.Duration, heed func([]string)) error {
	timeout := time.After(limit)
	for {
		select {
		case words, open := <-c.process.lines:
			switch {
			case !open:
				return c.fail(ErrCrashed)
			case words[0] == word:
				return nil
			case slices.Equal(words, []string{"registration", "error"}):
				c.send("register later")
			}
			heed(words)
		case <-timeout:
			return c.fail(ErrHung)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
