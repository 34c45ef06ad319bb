package computer

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/backrank/backrank/engine/uci"
	"github.com/backrank/backrank/variants"
)

type outside struct {
	*uci.Client
	variant *variants.Variant
}

func openOutside(ctx context.Context, path string, v *variants.Variant, s Settings) (Engine, error) {
	_, program, args := splitCommand(path)
	client, err := uci.Start(ctx, program, args...)
	if err != nil {
		return nil, err
	}
	for option, value := range map[string]int{"Hash": s.Hash, "Threads": s.Threads} {
		if value > 0 && client.Offers(option) {
			err = cmp.Or(err, client.SetOption(option, strconv.Itoa(value)))
		}
	}
	if s.Elo > 0 {
		err = cmp.Or(err, client.SetOption("UCI_LimitStrength", "true"), client.SetOption("UCI_Elo", strconv.Itoa(s.Elo)))
	}
	if err = cmp.Or(err, client.NewGame(ctx, v)); err != nil {
		return nil, errors.Join(err, client.Close())
	}
	return outside{client, v}, nil
}

func (o outside) Search(ctx context.Context, r Request, progress func(Report)) (Report, error) {
	report, err := o.Client.Search(ctx, r, progress)
	return report, cmp.Or(err, ctx.Err())
}

func (o outside) Clear(ctx context.Context) error { return o.NewGame(ctx, o.variant) }
