package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
)

// Import puts a file among the teacher's lessons: a lesson as it is, or PGN with a step for each game. The notes
// say what was left out or cut, and what the engine doubts.
func Import(ctx context.Context, host session.Host, name string) (lesson *course.Lesson, notes []string, err error) {
	path := userpath.Full(name)
	if slices.Contains(pgnfile.Extensions, strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))) {
		lesson, notes, err = ofStudy(ctx, host.Files(), path)
	} else if lesson, err = course.Open(path); err != nil {
		err = words.Problems(err)[0]
	}
	if err != nil {
		return nil, nil, err
	}
	if notes = append(notes, lesson.Doubts(ctx, 0)...); ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	lesson, err = host.Store.AddLesson(lesson)
	return lesson, notes, err
}

// Imported says what has become of a file.
func Imported(lesson *course.Lesson) string {
	return fmt.Sprintf("%q is among your lessons, with %s.", lesson.Title, words.Count(lesson.Steps(), "step"))
}

func ofStudy(ctx context.Context, files pgnfile.Options, path string) (lesson *course.Lesson, notes []string, err error) {
	text, err := files.Open(path, io.Discard)
	if err != nil {
		return nil, nil, pgnfile.Unreadable(path, err)
	}
	defer text.Close()
	var title, steps string
	for chapter, reader := 1, files.Reader(text); ; chapter++ {
		g, err := reader.Read()
		if _, isRefusal := errors.AsType[*pgn.Error](err); errors.Is(err, io.EOF) {
			break
		} else if err != nil && !isRefusal {
			return nil, nil, pgnfile.Unreadable(path, err)
		} else if chapter > course.MostSteps {
			return nil, nil, fmt.Errorf("%s has more than the %d chapters that a lesson can hold", path, course.MostSteps)
		}
		var step course.Draft
		if err == nil && pgnfile.HoldsPositions(path) {
			var chosen string
			if chosen, err = giveAnswer(ctx, g); chosen != "" {
				notes = append(notes, fmt.Sprintf("position %d comes with no answer, so it asks for the engine's %s", chapter, chosen))
			}
		}
		if err == nil {
			title, err = cmp.Or(title, course.StudyTitle(g)), step.Chapter(g)
		}
		if err != nil {
			notes = append(notes, fmt.Sprintf("chapter %d is left out: %v", chapter, err))
		} else if steps += step.Text(); step.Shortened {
			notes = append(notes, fmt.Sprintf("chapter %d has more words than a step has room for, so they are cut", chapter))
		}
	}
	if steps == "" {
		return nil, nil, fmt.Errorf("%s gives no step: %s", path, append(notes, "it is empty")[0])
	}
	title = cmp.Or(title, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "A study")
	lesson, err = course.Read(path, strings.NewReader(course.Heading(title)+steps))
	return lesson, notes, course.Cause(err)
}

var bestMoves = words.Pattern(`\bbm\s+([^;]+)`)

// giveAnswer gives a bare position the moves that its line of EPD names, or else the engine's, which it returns.
func giveAnswer(ctx context.Context, g *pgn.Game) (chosen string, err error) {
	if named := bestMoves().FindStringSubmatch(g.Tags.Get("FEN")); named != nil {
		for word := range strings.FieldsSeq(named[1]) {
			m, err := g.Start.ParseMove(word)
			if err != nil {
				return "", err
			} else if good := []pgn.Ply{{Move: m, Glyphs: []pgn.Glyph{pgn.Good}}}; g.Main.Plies == nil {
				g.Main.Plies = good
			} else {
				g.Main.Plies[0].Variations = append(g.Main.Plies[0].Variations, pgn.Line{Plies: good})
			}
		}
	} else if best := explain.New().Best(ctx, g.Start).Moves; len(best) > 0 {
		g.Main.Plies, chosen = []pgn.Ply{{Move: best[0]}}, g.Start.SAN(best[0])
	}
	return chosen, nil
}
