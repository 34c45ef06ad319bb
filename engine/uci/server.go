package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/words"
)

// A server is one conversation with a GUI. Only the goroutine that reads commands touches it,
// apart from say.
type server struct {
	ctx  context.Context
	name string

	writing sync.Mutex
	out     io.Writer

	settings settings
	// searcher is nil until a search needs one, and again when it must be made afresh.
	searcher *search.Searcher
	// newGame is set until a search has been told to forget the last game.
	newGame bool
	start   engine.Position
	moves   []engine.Move
	// refused is set while the GUI's position is one that could not be read.
	refused bool
	// tasks holds the searches asked for, which run one after another.
	tasks []*task
}

// Serve answers UCI commands as an engine of that name, until "quit" or the end of the input. At
// the end of the input it first finishes any search that has a limit. A command that it cannot
// follow is reported in an "info string" and changes nothing, except that a refused position has no
// move. When the context ends, searches stop at once, and Serve returns after the next line.
func Serve(ctx context.Context, name string, in io.Reader, out io.Writer) error {
	s := &server{ctx: ctx, name: name, out: out, settings: defaultSettings}
	s.resetPosition()
	defer s.finish()
	reader := bufio.NewReaderSize(in, maxLine)
	for ctx.Err() == nil {
		line, err := readCommand(reader)
		if errors.Is(err, bufio.ErrBufferFull) {
			s.complain(fmt.Errorf("a line is longer than %d bytes", maxLine))
			continue
		}
		if s.obey(line) || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// readCommand passes over the whole of a line that is too long.
func readCommand(reader *bufio.Reader) (string, error) {
	line, err := reader.ReadSlice('\n')
	for rest := err; errors.Is(rest, bufio.ErrBufferFull); {
		line = nil
		_, rest = reader.ReadSlice('\n')
	}
	return strings.TrimPrefix(string(line), "\ufeff"), err
}

var commands = []string{
	"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit",
}

// obey skips words up to the first that is a command, as the protocol asks.
func (s *server) obey(line string) (quit bool) {
	words := strings.Fields(line)
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(commands, strings.ToLower(word)) })
	if at != 0 && len(words) > 0 {
		s.complain(fmt.Errorf("unknown command %q", shorten(words[0])))
	}
	if at < 0 {
		return false
	}
	command := strings.ToLower(words[at])
	if err := s.carryOut(command, words[at+1:]); err != nil {
		s.complain(err)
	}
	return command == "quit"
}

func (s *server) carryOut(command string, args []string) error {
	switch command {
	case "uci":
		s.introduce()
	case "isready":
		s.getReady()
		s.say("readyok")
	case "ucinewgame":
		s.newGame = true
	case "setoption":
		return s.setOption(args)
	case "position":
		return s.setPosition(args)
	case "go":
		return s.begin(args)
	case "ponderhit":
		s.ponderHit()
	case "stop", "quit":
		s.stop()
	}
	return nil
}

func (s *server) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.out, format+"\n", args...)
}

func (s *server) complain(err error) { s.say("info string error: %.300s", words.Clean(err.Error())) }

func (s *server) introduce() {
	s.say("id name %s\nid author the Backrank authors", words.Clean(s.name))
	for _, o := range options {
		s.say("option name %s type %s", o.name, o.description)
	}
	s.say("uciok")
}
