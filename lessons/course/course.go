package course

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// The course is a folder a chapter and a file a lesson, each named by its place and then its id.
//
//go:embed lessons
var shipped embed.FS

// The chapters that the course treats in a way of its own.
const (
	beginnersChapter = "New to chess"
	shortChapter     = "Castling in twenty minutes"
	ownChapter       = "Your teacher's lessons"
)

var chapterTitles = map[string]string{
	"chess":     beginnersChapter,
	"short":     shortChapter,
	"play":      "Playing it well",
	"basics":    "The start, in depth",
	"shapes":    "The shapes of castling",
	"rules":     "What forbids it",
	"relatives": "Other starts and variants",
}

const (
	mostBytes = 256 << 10
	// ownPrefix keeps the ids of lesson files apart from the course's.
	ownPrefix = "own/"
)

func shippedFiles() []string {
	files, _ := fs.Glob(shipped, "lessons/*/*.lesson") // the pattern is well formed
	return files
}

// nameOf drops the folders, the place and the extension from a shipped file's path.
func nameOf(file string) string {
	_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".lesson"), "-")
	return name
}

func ids() []string {
	ids := shippedFiles()
	for i, file := range ids {
		ids[i] = nameOf(file)
	}
	return append(ids, TestOut, Exam)
}

var all = sync.OnceValue(func() []*Lesson {
	var lessons []*Lesson
	for _, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		lesson, err := parse(file, textfile.Decode(source))
		if err != nil {
			panic(err) // the tests read every lesson that ships
		}
		lesson.ID, lesson.Chapter = nameOf(file), chapterTitles[nameOf(path.Dir(file))]
		lessons = append(lessons, lesson)
	}
	drawn := func(id string) *Lesson {
		return &Lesson{ID: id, Title: papers[id].title, About: papers[id].about, Chapter: shortChapter, paper: papers[id]}
	}
	first := slices.IndexFunc(lessons, (*Lesson).onShortPath)
	end := first + slices.IndexFunc(lessons[first:], func(l *Lesson) bool { return !l.onShortPath() })
	return slices.Concat(lessons[:first], []*Lesson{drawn(TestOut)}, lessons[first:end], []*Lesson{drawn(Exam)}, lessons[end:])
})

// ShortPath returns the few lessons that teach a chess player the whole rule of castling.
func ShortPath() []*Lesson {
	return slices.DeleteFunc(slices.Clone(All()), func(l *Lesson) bool { return !l.onShortPath() })
}

func (l *Lesson) onShortPath() bool { return l.Chapter == shortChapter && !l.Drawn() }

// forBeginners reports whether a lesson teaches ordinary chess.
func (l *Lesson) forBeginners() bool { return l.Chapter == beginnersChapter }

// All returns the lessons of the course, in order. The slice must not be changed.
func All() []*Lesson { return all() }

// Named finds a lesson of the course by its id or its number.
func Named(name string) (*Lesson, bool) {
	for i, lesson := range All() {
		if strings.EqualFold(name, lesson.ID) || name == strconv.Itoa(i+1) {
			return lesson, true
		}
	}
	return nil, false
}

// Open returns the lesson of the course with that name, or else reads the lesson file at that path.
func Open(name string) (*Lesson, error) {
	if lesson, ok := Named(name); ok {
		return lesson, nil
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf(`there is no lesson or file called %q; "backrank learn --list" names the lessons`, name)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(name, file)
}

// Read reads a teacher's lesson, however their editor saved it, and gives it an id from its name.
func Read(name string, r io.Reader) (*Lesson, error) {
	source, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), mostBytes+1))
	if err != nil {
		return nil, err
	} else if len(source) > mostBytes {
		return nil, fmt.Errorf("%s is too large for a lesson, which may have %d KB", name, mostBytes>>10)
	}
	lesson, err := parse(name, string(source))
	if err != nil {
		return nil, err
	}
	lesson.Chapter, lesson.source = ownChapter, string(source)
	lesson.ID = ownPrefix + strings.ToLower(words.Clean(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))))
	return lesson, nil
}

// IsOwn reports whether a lesson is a teacher's, and none of the course.
func (l *Lesson) IsOwn() bool { return strings.HasPrefix(l.ID, ownPrefix) }

// Source is the text that a teacher's lesson was read from.
func (l *Lesson) Source() string { return l.source }

// ownNames picks the lesson files out of some ids, and names them.
func ownNames(ids []string) []string {
	var names []string
	for _, id := range ids {
		if name, own := strings.CutPrefix(id, ownPrefix); own {
			names = append(names, words.Clean(name))
		}
	}
	slices.Sort(names)
	return names
}

// Number is a lesson's place in the course, from 1, and 0 for a lesson file.
func (l *Lesson) Number() int { return slices.Index(All(), l) + 1 }
