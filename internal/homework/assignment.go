package homework

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
)

// The limits of an assignment.
const (
	MostQuestions = 200
	longestTitle  = 60
)

// An Assignment is some lessons and puzzles, to be done by a date. It needs nothing else that the teacher has.
type Assignment struct {
	// ID stays when a teacher mends the title or the date.
	ID    string `json:"id"`
	Title string `json:"title"`
	Due   Date   `json:"due"`
	// Own gives each pupil puzzles of their own.
	Own   bool   `json:"own_questions,omitempty"`
	Parts []Part `json:"parts"`
}

// A Part is one lesson, or puzzles of one sort.
type Part struct {
	Title     string `json:"title"`
	Questions int    `json:"questions"`
	// Lesson is an id. A teacher's own lesson comes with its Text, a line at a time.
	Lesson string   `json:"lesson,omitempty"`
	Text   []string `json:"text,omitempty"`
	// Puzzles are for every pupil. Without them, each is dealt their own by the Wish.
	Wish    *puzzle.Wish  `json:"wish,omitempty"`
	Puzzles []puzzle.Kept `json:"puzzles,omitempty"`
}

// OfLesson returns a lesson as a part.
func OfLesson(l *course.Lesson) (Part, error) {
	part := Part{Title: l.Title, Questions: l.Questions(), Lesson: l.ID}
	if l.ID == course.TestOut {
		return part, errors.New("the test out ends at the first miss, so it cannot be set; set the exam")
	} else if part.Questions == 0 {
		return part, fmt.Errorf("%q asks nothing, so it cannot be marked", l.Title)
	}
	if l.IsOwn() {
		part.Text = strings.Split(strings.TrimSpace(l.Source()), "\n")
	}
	return part, nil
}

// OfWish returns some puzzles as a part. They are dealt when the assignment is set.
func OfWish(w puzzle.Wish) Part { return Part{Title: w.String(), Questions: w.Count, Wish: &w} }

// Questions counts those of all parts.
func (a Assignment) Questions() (count int) {
	for _, part := range a.Parts {
		count += part.Questions
	}
	return count
}

// Set gives a drafted assignment its id and, unless each pupil is to have their own, its puzzles.
func (a Assignment) Set(random *rand.Rand) (Assignment, error) {
	hash := fnv.New64a()
	fmt.Fprint(hash, random.Uint64(), a.Title, a.Due, a.Questions()) // one seed must not give two assignments one id
	a.ID, a.Parts = idOf(hash.Sum64()), slices.Clone(a.Parts)
	if err := a.Check(); err != nil {
		return a, err
	}
	for i, part := range a.Parts {
		if part.Wish == nil {
			continue
		}
		dealt, err := part.Wish.Deal(random)
		if err != nil {
			return a, err
		}
		for _, p := range dealt {
			if !a.Own {
				a.Parts[i].Puzzles = append(a.Parts[i].Puzzles, p.Keep())
			}
		}
	}
	return a, nil
}

// NewID returns an id for a machine or a work. No seed decides it, or else two machines could draw the same.
func NewID() string { return idOf(rand.Uint64()) }

func idOf(number uint64) string { return fmt.Sprintf("%016x", number) }

// wellFormedID lets an id be the name of a file.
var wellFormedID = words.Pattern(`^[0-9a-f]{16}$`)

// Check tidies the words of an assignment, which may come from a file, and says what it lacks.
func (a *Assignment) Check() (err error) {
	if a.Title, err = Title(a.Title); err != nil {
		return err
	}
	for i, part := range a.Parts {
		a.Parts[i].Title = tidy(part.Title)
		isPuzzles := part.Wish != nil || len(part.Puzzles) > 0
		if part.Questions < 1 || part.Questions > MostQuestions || isPuzzles == (part.Lesson != "") {
			return fmt.Errorf("part %d of the homework needs either a lesson or puzzles, and its count of questions", i+1)
		}
	}
	switch {
	case !wellFormedID().MatchString(a.ID):
		return errors.New("the homework's id is not 16 hexadecimal digits")
	case len(a.Parts) == 0:
		return errors.New("the homework has nothing in it; add a lesson or some puzzles")
	case a.Questions() > MostQuestions:
		return fmt.Errorf("homework can have %d questions at most, and this has %d", MostQuestions, a.Questions())
	}
	return a.Due.check()
}

// Title tidies the title of an assignment.
func Title(typed string) (string, error) {
	if title := tidy(typed); title != "" && utf8.RuneCountInString(title) <= longestTitle {
		return title, nil
	}
	return "", fmt.Errorf("homework needs a title, of %d characters at most", longestTitle)
}

func tidy(text string) string { return strings.Join(strings.Fields(words.Clean(text)), " ") }

// Compare orders assignments by their dates.
func (a Assignment) Compare(other Assignment) int {
	return slices.Compare([]string{string(a.Due), a.Title, a.ID}, []string{string(other.Due), other.Title, other.ID})
}

// IsCurrent reports whether a pupil who has not done an assignment should still be reminded of it.
func (a Assignment) IsCurrent(now time.Time) bool { return a.Due >= DateOf(now.AddDate(0, 0, -14)) }

// random is the same each time for one pupil, and for all unless each has their own questions.
func (a Assignment) random(pupil string, part int) *rand.Rand {
	hash := fnv.New64a()
	if fmt.Fprint(hash, a.ID); a.Own {
		fmt.Fprint(hash, strings.ToLower(pupil))
	}
	return rand.New(rand.NewPCG(hash.Sum64(), uint64(part)))
}

// Find returns the assignment that a teacher names: by its title, its id, or the first letters of its title.
// Of several with the same title it is the latest.
func Find(all []Assignment, name string) (Assignment, error) {
	name = strings.ToLower(tidy(name))
	var begun []Assignment
	for _, a := range slices.Backward(all) {
		if title := strings.ToLower(a.Title); title == name || a.ID == name {
			return a, nil
		} else if name != "" && strings.HasPrefix(title, name) {
			begun = append(begun, a)
		}
	}
	switch len(begun) {
	case 0:
		return Assignment{}, fmt.Errorf("there is no homework called %.60q", name)
	case 1:
		return begun[0], nil
	}
	return Assignment{}, fmt.Errorf("%.60q begins several titles, such as %q and %q; give the whole title", name, begun[0].Title, begun[1].Title)
}
