//go:build cgo

#include "direct_state.h"

// A node's children are linked from the last, so the nodes are written from the end of their array backward.

const FlatNode *direct_nodes(const DirectParser *self) { return self->nodes.at + self->first_node; }

static void write_node(DirectParser *self, const Cell *cell, uint16_t symbol, uint8_t field, uint32_t after) {
  uint8_t flags = self->grammar->facts[symbol].named ? FLAT_NAMED : 0;
  self->nodes.at[--self->first_node] = (FlatNode){self->grammar->public_symbols[symbol], field, flags, cell->start, cell->end, 0, 0, after};
}

static uint8_t field_of(const Grammar *grammar, uint16_t production, uint32_t child) {
  FieldRange range = grammar->field_ranges[production];
  for (const FieldEntry *entry = grammar->field_entries + range.first; range.count > 0; range.count--, entry++) {
    if (entry->child == child && !entry->inherited) return entry->field;
  }
  return 0;
}

// write_extras writes the extras from a cell downward, and returns the first cell that is none.
static uint32_t write_extras(DirectParser *self, uint32_t at) {
  for (; self->cells.at[at].extra; at = self->cells.at[at].below) {
    const Cell *cell = &self->cells.at[at];
    if (self->grammar->facts[cell->symbol].visible && !self->dropped[cell->symbol]) write_node(self, cell, cell->symbol, 0, self->first_node);
  }
  return at;
}

// write_descendants writes what is under a node. A hidden node's children stand in its place, and take its field.
static bool write_descendants(DirectParser *self, uint32_t root) {
  const Grammar *grammar = self->grammar;
  const Cell *cells = self->cells.at;
  uint32_t depth = 1;
  Visit visit = {root, cells[root].last_child, cells[root].children, 0, 0, 0};
  for (self->visits.count = 0;;) {
    if (visit.left == 0) {
      if (visit.symbol) {
        write_node(self, &cells[visit.cell], visit.symbol, visit.field, visit.after);
        depth--;
      }
      if (self->visits.count == 0) return true;
      visit = self->visits.at[--self->visits.count];
      continue;
    }
    uint32_t at = write_extras(self, visit.next), index = --visit.left;
    const Cell *child = &cells[at];
    visit.next = child->below;
    uint16_t production = cells[visit.cell].production, symbol = 0;
    uint8_t field = 0;
    if (production) {
      symbol = grammar->alias_table[production * grammar->longest_production + index];
      field = field_of(grammar, production, index);
    }
    if (!symbol && grammar->facts[child->symbol].visible) symbol = child->symbol;
    if (!field && !visit.symbol) field = visit.field;
    if (symbol && self->dropped[symbol]) continue;
    if (child->children == 0) {
      if (symbol) write_node(self, child, symbol, field, self->first_node);
      continue;
    }
    if (symbol && ++depth >= FLAT_MAX_DEPTH) return false;
    if (visit.left > 0 || visit.symbol) {
      if (!RESERVE(self->visits, 1)) return false;
      self->visits.at[self->visits.count++] = visit;
    }
    visit = (Visit){at, child->last_child, child->children, self->first_node, symbol, field};
  }
}

static bool find_line_ends(DirectParser *self) {
  self->line_ends.count = 0;
  for (uint32_t from = 0; RESERVE(self->line_ends, 1);) {
    const uint8_t *end = from < self->length ? memchr(self->source + from, '\n', self->length - from) : NULL;
    from = self->line_ends.at[self->line_ends.count++] = end ? end - self->source + 1 : UINT32_MAX;
    if (!end) return true;
  }
  return false;
}

// place gives the nodes their lines, and counts their indexes from the first.
static void place(DirectParser *self) {
  const uint32_t *ends = self->line_ends.at;
  uint32_t line = 0;
  for (FlatNode *node = self->nodes.at + self->first_node; node < self->nodes.at + self->cells.count; node++) {
    while (ends[line] <= node->start) line++;
    uint32_t last = line;
    while (ends[last] < node->end) last++;
    node->line = line + 1;
    node->end_line = last + 1;
    node->after -= self->first_node;
  }
}

// direct_emit flattens an accepted stack. Its root takes in the extras around it, and the end of the source.
int32_t direct_emit(DirectParser *self, uint32_t top) {
  const Cell *cells = self->cells.at;
  if (!RESERVE(self->nodes, self->cells.count) || !find_line_ends(self)) return 0;
  self->first_node = self->cells.count;
  uint32_t root = write_extras(self, top);
  if (!write_descendants(self, root)) return 0;
  write_extras(self, cells[root].below);
  Cell whole = cells[top];
  for (uint32_t at = top; at; at = cells[at].below) {
    if (at != root || cells[at].children) whole.start = cells[at].start;
  }
  write_node(self, &whole, cells[root].symbol, 0, self->cells.count);
  place(self);
  return self->cells.count - self->first_node;
}
