package store

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/backrank/backrank/lessons/course"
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
	course.Record
	Practice practice.Record `json:"practice,omitzero"`
}

func (l *Learner) merge(other Learner) {
	l.Merge(other.Record)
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
