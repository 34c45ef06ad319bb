package session

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/text/encoding"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
)

// A Host is what sessions need from the program around them.
type Host struct {
	Store    *store.Store
	Settings settings.Settings
	// Warnings names the settings that were passed over, for a front end to tell as it begins.
	Warnings []error
	// Random is for the session's goroutine. A task needs a source of its own, from Fork.
	Random *rand.Rand
	Now    func() time.Time
	// Live is set where the player can watch work going on. The dialogue has to wait for its end.
	Live bool
	// Observe, if set, hears of each command that is run.
	Observe func(Session, Command)

	*Lanes

	// The command line may have asked for letters and an encoding.
	lettersAsked bool
	encoding     encoding.Encoding
}

// NewHost reads the settings.
func NewHost(s *store.Store, random *rand.Rand) Host {
	chosen, warnings := s.LoadSettings()
	return Host{Store: s, Settings: chosen, Warnings: warnings, Random: random, Now: time.Now, Lanes: &Lanes{}}
}

// ReadAs sets the piece letters and the files' encoding for this run. An empty name leaves that as it is.
func (h *Host) ReadAs(letters, encoding string) (err error) {
	if letters != "" {
		var asked engine.Letters
		asked, err = engine.ParseLetters(letters)
		h.Settings.Letters, h.lettersAsked = asked.String(), true
	}
	if encoding != "" && err == nil {
		h.encoding, err = pgnfile.ParseEncoding(encoding)
	}
	return err
}

// Letters returns the piece letters in which moves are typed. A reply's Text and Aloud, and a question, are in
// English letters, which the front ends put into these.
func (h Host) Letters() engine.Letters { return h.Settings.PieceLetters() }

// Files says how PGN is read. Most of it is in English whatever its reader speaks, so the letters of
// the settings are tried second, and only those of the command line first.
func (h Host) Files() pgnfile.Options {
	languages := slices.Compact([]engine.Letters{{}, h.Letters()})
	if h.lettersAsked {
		slices.Reverse(languages)
	}
	return pgnfile.Options{Letters: languages, Encoding: h.encoding}
}

// Fork returns the host with a source of chance of its own, seeded from this one's.
func (h Host) Fork() Host {
	h.Random = rand.New(rand.NewPCG(h.Random.Uint64(), 0))
	return h
}

// Lanes holds what outlives a session. Each kind of data has its own lane of work, so that a lock on
// one holds up no other.
type Lanes struct {
	Games, Progress, Config, Exports, Engines Lane
	// ChosenLearner is the name that was last chosen among the learners, or nil. Each choice is a new
	// pointer, so that a session underneath can tell it from the last. It belongs to the sessions' goroutine.
	ChosenLearner *string
	// LastLesson is the title of the one that a teacher last added a question to. It belongs there too.
	LastLesson string

	// unsaved belongs to the lane of games.
	unsaved      string
	unsavedCause error
}

// Rescue keeps a game that could not be saved, to be printed at the end. Call it in the lane of games.
func (l *Lanes) Rescue(pgn string, cause error) { l.unsaved, l.unsavedCause = l.unsaved+pgn, cause }

// Finish waits for every lane. If any game never reached the disk, it prints it and says why.
func (l *Lanes) Finish(out io.Writer) error {
	for _, lane := range []*Lane{&l.Games, &l.Progress, &l.Config, &l.Exports, &l.Engines} {
		lane.Wait()
	}
	if l.unsavedCause == nil {
		return nil
	}
	fmt.Fprint(out, l.unsaved)
	return fmt.Errorf("%w, so what was played is printed above", l.unsavedCause)
}

// A Lane does work in the background, in the order in which it was given.
type Lane struct {
	mu   sync.Mutex
	last chan struct{}
}

// Do returns at once, with a channel that is closed when the work is done.
func (l *Lane) Do(work func()) <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	before, done := l.last, make(chan struct{})
	l.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		work()
	}()
	return done
}

// Wait returns when all that was given so far is done. A reader calls it first, to see earlier writes.
func (l *Lane) Wait() { <-l.Do(func() {}) }
