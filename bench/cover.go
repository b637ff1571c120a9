package main

import (
	"fmt"
	"path/filepath"
	"time"
)

const powersOfTwo = "1,2,4,8"

// coverSuites returns the tables for bitmaps, with every time limit multiplied by scale.
func coverSuites(scale float64) []suite {
	seconds := func(n float64) time.Duration { return time.Duration(n * scale * float64(time.Second)) }
	const terms = "Both sides have one thread. HiGHS gets one model for each region, or one in all if there is stock, and a greedy start where that keeps to the stock. " +
		"Its time is what it reports itself, without starting or reading; Inlay's is the whole command."

	proved := suite{name: "cover", summary: "The time to a proved optimum. " + terms, averaged: true}
	for _, c := range []bitmapCase{
		{"cave-256", powersOfTwo}, {"dungeon-96", powersOfTwo}, {"holes-48", powersOfTwo},
		{"mosaic-48", "plates"}, {"mosaic-48", "prices.csv"}, {"mosaic-48", "stock.csv"},
	} {
		proved.contests = append(proved.contests, c.against(seconds(60), seconds(120)))
	}

	open := suite{name: "cover-open", table: boundsTable,
		summary: fmt.Sprintf("Cases that HiGHS does not finish. Inlay has %v, and HiGHS %v. %s", seconds(5), seconds(60), terms)}
	for _, c := range []bitmapCase{{"disc-40", powersOfTwo}, {"disc-100", powersOfTwo}, {"mosaic-96", "plates"}} {
		open.contests = append(open.contests, c.against(seconds(5), seconds(60)))
	}

	growth := suite{name: "cover-growth", table: boundsTable,
		summary: fmt.Sprintf("Each bitmap at one and ten times the area, on one thread. Caves have %v, and discs %v.", seconds(20), seconds(10))}
	for _, tiles := range []string{powersOfTwo, "rectangles"} {
		growth.contests = append(growth.contests,
			alone("caves", caves, 450, tiles, seconds(20)), alone("caves", caves, 1423, tiles, seconds(20)),
			alone("disc", disc, 1295, tiles, seconds(10)), alone("disc", disc, 4096, tiles, seconds(10)))
	}
	large := suite{name: "cover-large", table: boundsTable,
		summary: fmt.Sprintf("Solid regions within %v, and a million cells of caves within %v, on two threads.", seconds(10), seconds(60)),
		contests: []contest{
			generated("disc", disc, 100, powersOfTwo, 2, seconds(10)), generated("disc", disc, 150, powersOfTwo, 2, seconds(10)),
			generated("caves", caves, 1423, powersOfTwo, 2, seconds(60)),
		}}
	repeats := suite{name: "cover-repeats", table: boundsTable, summary: fmt.Sprintf("A hundred equal regions, and one case with several seeds, on one thread, within %v.", seconds(10)),
		contests: []contest{alone("discs", discs, 240, powersOfTwo, seconds(10)), reseeded(seconds(10))}}
	bare := suite{name: "cover-at-once", table: boundsTable, summary: fmt.Sprintf("Catalogues with no 1x1, on one thread, within %v.", seconds(1)),
		contests: []contest{withoutSingles(301, "2,3,5x2,1x7", seconds(1)), withoutSingles(1001, "2,3,5x2,1x7", seconds(1))}}
	return []suite{proved, open, growth, large, repeats, bare}
}

// A bitmapCase is a bitmap in testdata, and what --tiles says.
type bitmapCase struct{ bitmap, tiles string }

func (c bitmapCase) against(ourLimit, theirLimit time.Duration) contest {
	return contest{c.bitmap + ", " + c.tiles, func(l *lab) (runner, entrant, error) {
		file, tiles := filepath.Join(l.dir, "testdata", c.bitmap+".txt"), c.tiles
		if filepath.Ext(tiles) == ".csv" {
			tiles = filepath.Join(l.dir, "testdata", tiles)
		}
		rival, err := l.highs(file, tiles, theirLimit)
		return l.cover(file, tiles, ourLimit), rival, err
	}}
}

// reseeded shows the methods that help only when the first tilings happen to miss the optimum.
func reseeded(limit time.Duration) contest {
	const seeds = 6
	return contest{fmt.Sprintf("mosaic-48, stock.csv, the worst of %d seeds", seeds), func(l *lab) (runner, entrant, error) {
		return worstOver(seeds, func(seed string) process {
			p := l.cover(filepath.Join(l.dir, "testdata", "mosaic-48.txt"), filepath.Join(l.dir, "testdata", "stock.csv"), limit)
			p.args = append(p.args, "--seed", seed)
			return p
		}), entrant{}, nil
	}}
}

func withoutSingles(side int, tiles string, limit time.Duration) contest {
	return contest{fmt.Sprintf("notched-%d, %s", side, tiles), func(l *lab) (runner, entrant, error) {
		file := filepath.Join(l.dir, "notched.txt")
		p := l.cover(file, tiles, limit)
		p.mayStop = true
		return p, entrant{}, notched(side).save(file)
	}}
}

func alone(name string, draw func(side int) bitmap, side int, tiles string, limit time.Duration) contest {
	return generated(name, draw, side, tiles, 1, limit)
}

func generated(name string, draw func(side int) bitmap, side int, tiles string, threads int, limit time.Duration) contest {
	title := fmt.Sprintf("%s-%d, %s", name, side, tiles)
	if threads > 1 {
		title += fmt.Sprintf(", %d threads", threads)
	}
	return contest{title, func(l *lab) (runner, entrant, error) {
		file := filepath.Join(l.dir, name+".txt")
		return l.inlay(threads, "cover", file, "--tiles", tiles, "--time", limit.String()), entrant{}, draw(side).save(file)
	}}
}

// caveOnTwo is the time to prove one large region, on two threads and on one.
func caveOnTwo(side int) contest {
	return contest{fmt.Sprintf("cover the largest region of caves-%d", side), func(l *lab) (runner, entrant, error) {
		file := filepath.Join(l.dir, "cave.txt")
		ours, rival := twoAgainstOne(l, "cover --time 1m", file)
		return ours, rival, caves(side).largestRegion().save(file)
	}}
}

func (l *lab) cover(file, tiles string, limit time.Duration) process {
	return l.inlay(1, "cover", file, "--tiles", tiles, "--time", limit.String())
}
