package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/internal/combination"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/variants"
)

// One in heldOut of the rated puzzles is kept from the fit, to measure it by.
const heldOut = 5

// rate fits a linear model to puzzles that people have rated, and writes combinations again with its estimates,
// and with the themes that the explainer finds today.
func rate(ratedPath, path string, out io.Writer) error {
	traits, ratings, err := readRated(ratedPath)
	if err != nil {
		return err
	}
	weights, err := fit(traits, ratings)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	all, err := openAll(string(text))
	fmt.Fprintln(out, combination.Heading)
	written := map[string]bool{} // two games can begin alike
	for _, c := range all {
		if written[c.ID()] {
			continue
		}
		written[c.ID()] = true
		estimate := mat.Dot(weights, vector(traitsOf(c)))
		c.Rating, c.Themes = 10*int(math.Round(min(max(estimate, 500), 2800)/10)), c.Point.Idea(c.Position()).Themes()
		fmt.Fprintln(out, c)
	}
	return err
}

func vector(values []float64) *mat.VecDense { return mat.NewVecDense(len(values), values) }

// readRated reads rows of id, FEN, the mistake and then the solution, and rating.
func readRated(path string) (traits [][]float64, ratings []float64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.FieldsPerRecord = 4
	rows, err := reader.ReadAll()
	for _, row := range rows {
		p, badFEN := engine.ParseFEN(variants.Classical, row[1])
		if badFEN != nil {
			return nil, nil, fmt.Errorf("%s: %w", row[0], badFEN)
		}
		line, badLine := tactic.ParseLine(p, row[2])
		rating, badRating := strconv.ParseFloat(row[3], 64)
		if err := cmp.Or(badLine, badRating); err != nil || len(line) < 2 {
			return nil, nil, fmt.Errorf("%s has no solution or no rating: %w", row[0], err)
		}
		traits, ratings = append(traits, traitsOf(combination.Combination{Before: p, Last: line[0], Solution: line[1:]})), append(ratings, rating)
	}
	return traits, ratings, err
}

// fit is least squares. It logs the error on the puzzles that it holds out, beside that of always guessing the mean.
func fit(traits [][]float64, ratings []float64) (*mat.VecDense, error) {
	var rows, wanted []float64
	for i := range traits {
		if i%heldOut != 0 {
			rows, wanted = append(rows, traits[i]...), append(wanted, ratings[i])
		}
	}
	var weights mat.VecDense
	if err := weights.SolveVec(mat.NewDense(len(wanted), len(traits[0]), rows), vector(wanted)); err != nil {
		return nil, err
	}
	var count, misses, squares, guessed float64
	mean := mat.Sum(vector(wanted)) / float64(len(wanted))
	for i := 0; i < len(traits); i += heldOut {
		miss := mat.Dot(&weights, vector(traits[i])) - ratings[i]
		count, misses, squares, guessed = count+1, misses+math.Abs(miss), squares+miss*miss, guessed+math.Abs(mean-ratings[i])
	}
	log.Printf("%.0f held out: off by %.0f on average (root mean square %.0f); guessing the mean, by %.0f", count, misses/count, math.Sqrt(squares/count), guessed/count)
	return &weights, nil
}

// traitsOf measures what makes a puzzle hard for a person: its length, how unnatural its moves are, how much else
// there is to look at, and how often the weak levels miss it. Only the moves are used, as the rated puzzles have no more.
func traitsOf(c combination.Combination) []float64 {
	p, line := c.Position(), c.Solution
	count := func(holds func(engine.Position, engine.Move) bool) (first, all float64) {
		for i := 0; i < len(line); i += 2 {
			if holds(explain.After(p, line[:i]), line[i]) {
				if all++; i == 0 {
					first = 1
				}
			}
		}
		return first, all
	}
	moves, isMate := float64(len(line)+1)/2, explain.IsMate(explain.After(p, line))
	traits := []float64{1, oneIf(moves == 1), oneIf(moves == 2), min(moves, 5), oneIf(isMate), oneIf(isMate && moves == 1), oneIf(isMate) * min(moves, 5), oneIf(p.InCheck())}
	for _, holds := range []func(engine.Position, engine.Move) bool{
		func(p engine.Position, m engine.Move) bool { return p.Play(m).InCheck() },
		func(p engine.Position, m engine.Move) bool { return p.Captured(m) != engine.NoPiece },
		func(p engine.Position, m engine.Move) bool { return material.Gain(p, m) == 0 && !p.Play(m).InCheck() },
		func(p engine.Position, m engine.Move) bool { return material.Exchange(p, m) < -material.Pawn/2 },
		func(p engine.Position, m engine.Move) bool {
			return m.To().Rank()^p.Turn().HomeRank() < m.From().Rank()^p.Turn().HomeRank()
		},
		func(p engine.Position, m engine.Move) bool { return p.At(m.From()).Kind() == engine.Pawn },
		func(p engine.Position, m engine.Move) bool { return len(p.Play(m).Moves()) <= 1 },
		func(p engine.Position, m engine.Move) bool { // a greedier move is on offer
			most, _ := material.Hanging(p)
			return most > max(material.Exchange(p, m), 0)
		},
	} {
		first, all := count(holds)
		traits = append(traits, first, min(all, 3))
	}
	forcing := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return material.Gain(p, m) == 0 && !p.Play(m).InCheck() })
	gain := float64(min(max(material.TradeIn(p, line).Gain, 0), 9*material.Pawn)) / material.Pawn
	traits = append(traits, math.Log(float64(len(p.Moves()))), math.Log1p(float64(len(forcing))), float64(len(p.Setup().Pieces)),
		oneIf(line[0].To() == c.Last.To()), oneIf(!isMate)*gain, math.Log1p(float64(len(p.Play(line[0]).Moves()))))
	idea := explain.Known(p, line, nil, explain.Some)
	for _, theme := range []explain.Theme{explain.Fork, explain.Pin, explain.Skewer, explain.Discovered, explain.BackRank, explain.Promotion} {
		traits = append(traits, oneIf(idea.Has(theme)))
	}
	return append(traits, misses(p, line)...)
}

// misses has the weak levels try each of the solver's moves.
func misses(p engine.Position, line []engine.Move) (traits []float64) {
	const seeds = 3
	for _, level := range []int{1, 3, 5, 7, 9} {
		var first, some float64
		for seed := range uint64(seeds) {
			player := search.New(search.Options{Hash: 1, Seed: seed})
			for i := 0; i < len(line); i += 2 {
				before := explain.After(p, line[:i])
				if m := player.Search(context.Background(), search.Request{Start: before, Level: level}, nil).Best(); m != line[i] && !explain.IsMate(before.Play(m)) {
					first, some = first+oneIf(i == 0), some+1
					break
				}
			}
		}
		traits = append(traits, first/seeds, some/seeds)
	}
	return traits
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
