package store

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/backrank/backrank/lessons/practice"
)

const (
	// DefaultLearner is the learner's name until one is chosen.
	DefaultLearner = "Player"
	// MaxNameLength is the most characters in the name of a player or a learner.
	MaxNameLength = 40
)

// A Learner is one person's progress.
type Learner struct {
	Name string `json:"name"`
	// Lessons holds the lessons that are done, by id.
	Lessons  map[string]Result `json:"lessons,omitempty"`
	Practice practice.Record   `json:"practice,omitzero"`
}

// A Result says when a lesson was first finished, and how its closing check has gone at best.
type Result struct {
	Done time.Time `json:"done"`
	// Right counts the check's steps that were right at the first try, out of Asked.
	Right int `json:"right"`
	Asked int `json:"asked"`
}

// Done reports whether the learner has finished that lesson.
func (l Learner) Done(lesson string) bool {
	_, done := l.Lessons[lesson]
	return done
}

// Finish records a finished lesson. Taking it again can only better the result.
func (l *Learner) Finish(lesson string, result Result) {
	result.Done = result.Done.UTC().Truncate(time.Second)
	if old, done := l.Lessons[lesson]; done {
		if old.Done.Before(result.Done) {
			result.Done = old.Done
		}
		if old.betterThan(result) {
			result.Right, result.Asked = old.Right, old.Asked
		}
	}
	if l.Lessons == nil {
		l.Lessons = map[string]Result{}
	}
	l.Lessons[lesson] = result
}

// betterThan is a total order of scores, so that merges agree whatever their order.
func (r Result) betterThan(other Result) bool {
	return r.Right > other.Right || r.Right == other.Right && r.Asked < other.Asked
}

func (l *Learner) merge(other Learner) {
	for lesson, result := range other.Lessons {
		l.Finish(lesson, result)
	}
	l.Practice.Merge(other.Practice)
}

// PlayerName returns a name as it is stored, or says why it cannot be one. A player may go without.
func PlayerName(typed string) (string, error) {
	name := tidyName(typed)
	if utf8.RuneCountInString(name) > MaxNameLength {
		return "", fmt.Errorf("a name can have %d characters at most", MaxNameLength)
	}
	return name, nil
}

// LearnerName is PlayerName for a learner, who must have one.
func LearnerName(typed string) (string, error) {
	if tidyName(typed) == "" {
		return "", errors.New("a learner needs a name")
	}
	return PlayerName(typed)
}

// tidyName drops what cannot be seen, and gives one spelling to names that look the same.
func tidyName(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) || strings.ContainsRune(joiners, r) {
			return r
		}
		return -1
	}, name)
	parts := strings.Fields(visible)
	for i := range parts {
		parts[i] = strings.Trim(parts[i], joiners)
	}
	return norm.NFC.String(strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
}

// joiners are part of how a word is spelt in Persian and the scripts of India, though people often leave them out.
const joiners = "\u200c\u200d"

var withoutJoiners = strings.NewReplacer("\u200c", "", "\u200d", "")

func foldName(name string) string { return cases.Fold().String(withoutJoiners.Replace(name)) }
