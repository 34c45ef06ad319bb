package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/eval"
	"github.com/backrank/backrank/variants"
)

// A sample is a traced position and how it turned out, all from White's point of view.
type sample struct {
	uses []use
	// phases is how much the middlegame and the endgame value of each weight count.
	phases [2]float64
	// ply is how far into its game the position came.
	ply int
	// target is the share of the point to predict, and result the share that White got.
	target, result float64
}

type use struct{ weight, times int16 }

var results = map[string]float64{"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}

func readSamples(path string) ([]sample, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var samples []sample
	evaluators, number := map[*variants.Variant]*eval.Evaluator{}, 0
	for line := range strings.Lines(string(text)) {
		number++
		p, s, err := parseSample(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, number, err)
		}
		if evaluators[p.Variant()] == nil {
			evaluators[p.Variant()] = new(eval.Evaluator)
		}
		trace, linear := evaluators[p.Variant()].Trace((*board.Board)(&p))
		if !linear {
			continue
		}
		s.phases = [2]float64{trace.Middle, trace.End}
		for weight, times := range &trace.Uses {
			if times != 0 {
				s.uses = append(s.uses, use{int16(weight), int16(times)})
			}
		}
		samples = append(samples, s)
	}
	return samples, nil
}

func parseSample(line string) (p engine.Position, s sample, err error) {
	fields := strings.Split(line, ";")
	if len(fields) != 4 {
		return p, s, errors.New("the form is VARIANT;FEN;SCORE;RESULT")
	}
	v, err := variants.Named(fields[0])
	if err != nil {
		return p, s, err
	}
	score, err := strconv.Atoi(fields[2])
	if err != nil {
		return p, s, err
	}
	result, known := results[fields[3]]
	if !known {
		return p, s, fmt.Errorf("%q is not a result", fields[3])
	}
	if p, err = engine.ParseFEN(v, fields[1]); err != nil {
		return p, s, err
	}
	return p, sample{ply: 2*p.MoveNumber() + int(p.Turn()), target: share(float64(score)), result: result}, nil
}

// lookAhead blends each target with those that follow in its game, and at last with the result,
// each ply counting for carry times the one before. A search's score alone teaches little that the
// weights do not know already, and a result alone is mostly the luck of later moves.
func lookAhead(samples []sample, carry float64) {
	for i := len(samples) - 1; i >= 0; i-- {
		s := &samples[i]
		later, plies := s.result, 1
		if i+1 < len(samples) && samples[i+1].ply > s.ply && samples[i+1].result == s.result {
			later, plies = samples[i+1].target, samples[i+1].ply-s.ply
		}
		s.target += math.Pow(carry, float64(plies)) * (later - s.target)
	}
}
