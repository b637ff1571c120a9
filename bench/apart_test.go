package main

import (
	"testing"
	"time"
)

func TestThePlainBaselineTakesABurrApart(t *testing.T) {
	rival, err := enterBurrTools(&lab{baselineCap: time.Hour}, "hollow-cube")
	if err != nil {
		t.Fatal(err)
	}
	if r, err := rival.run(t.Context()); err != nil || r.capped || r.facts["apart"] != "1" {
		t.Errorf("%s gave %+v, %v", rival.name, r, err)
	}
}
