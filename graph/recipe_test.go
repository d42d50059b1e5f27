package graph_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/faultline/faultline/graph"
)

const recipePage = `---
title: Race
summary: S
inject: kill
with: [phase=request|response, times=1]
at: effect
drive: once
expect: [invariants]
exposes: [first]
---
`

func withRecipe(old, replacement string) fstest.MapFS {
	fsys := small()
	fsys["tests/race.md"] = &fstest.MapFile{Data: []byte(strings.Replace(recipePage, old, replacement, 1))}
	return fsys
}

func TestARecipeIsFoundByTheModeThatItExposes(t *testing.T) {
	g := load(t, withRecipe("", ""))
	want := &graph.Recipe{
		Inject: "kill", At: graph.AtEffect, Drive: graph.DriveOnce, Expect: []string{graph.ExpectInvariants}, Exposes: []string{"first"},
		With: []graph.Argument{{Name: "phase", Values: []string{"request", "response"}}, {Name: "times", Values: []string{"1"}}},
	}
	if test, _ := g.RecipeFor("first"); !reflect.DeepEqual(test.Recipe, want) {
		t.Errorf("got %+v, want %+v", test.Recipe, want)
	}
	if test, found := g.RecipeFor("second"); found {
		t.Errorf("%s does not list the mode", test.ID)
	}
}

func TestABadRecipeIsRefusedByLine(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{"kill", "explode", `race.md:4: "inject" cannot be "explode"`},
		{"kill", "delay", "race.md:4: delay needs a value"},
		{"drive: once\n", "", "race.md:4: a recipe needs all of"},
		{"times=1", "status=500", `race.md:5: kill cannot take "status=500"`},
		{"times=1", "phase=request", "race.md:5: kill cannot take"},
		{"times=1", "times=0", `race.md:5: "0" is not a value of times`},
		{"|response", "|", "is not a value of phase"},
		{"at: effect", "at: file", "race.md:6: only a file's write can be denied"},
		{"once", "twice", `race.md:7: "drive" cannot be "twice"`},
		{"[invariants]", "[luck]", `race.md:8: "expect" cannot be "luck"`},
		{"[first]", "[fourth]", `race.md:9: there is no mode "fourth"`},
	} {
		if _, err := graph.Load(withRecipe(c.old, c.replacement)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.replacement, err, c.want)
		}
	}

	fsys := withRecipe("", "")
	fsys["tests/soak.md"] = fsys["tests/race.md"]
	for pattern, want := range map[string]string{
		"verified_by: [race, soak]": "soak.md:9: \"first\" is already exposed by tests/race.md",
		"verified_by: [soak]":       "race.md:9: the test verifies no pattern",
	} {
		fsys["patterns/lock.md"] = &fstest.MapFile{Data: []byte("---\ntitle: T\nsummary: S\n" + pattern + "\n---\n")}
		fsys["patterns/queue.md"] = &fstest.MapFile{Data: []byte("---\ntitle: T\nsummary: S\nverified_by: [race]\n---\n")}
		fsys["modes/third.md"] = &fstest.MapFile{Data: []byte(strings.Replace(modePage("needs: [read]\n"), "[lock]", "[queue]", 1))}
		if _, err := graph.Load(fsys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", pattern, err, want)
		}
	}
}
