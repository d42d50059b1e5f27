//go:build cgo

#include "direct_state.h"

const void *tree_sitter_python(void), *tree_sitter_javascript(void), *tree_sitter_typescript(void);
const void *tree_sitter_tsx(void), *tree_sitter_go(void);

// Real code takes about one cell for each byte.
enum { MOST_CELLS_PER_BYTE = 16, SPARE_CELLS = 4096, LONGEST_SOURCE = 1 << 24 };

bool direct_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t size) {
  void *old, *grown;
  memcpy(&old, items, sizeof old);
  if (wanted > UINT32_MAX / 2 || !(grown = realloc(old, 2 * (size_t)wanted * size))) return false;
  memcpy(items, &grown, sizeof grown);
  *capacity = 2 * wanted;
  return true;
}

// The same as in flatten.c, which is also built alone for the browser.
static bool says_nothing(const char *name) {
  if (name[0] && !name[1]) return strchr("(){}[],;.\"'`\n", name[0]) != NULL;
  return !strcmp(name, "comment") || !strcmp(name, "html_comment") || !strcmp(name, "line_continuation");
}

DirectParser *direct_new(uint32_t id) {
  const void *(*const grammars[])(void) = {tree_sitter_python, tree_sitter_javascript, tree_sitter_typescript, tree_sitter_tsx, tree_sitter_go};
  const Grammar *grammar = grammars[id]();
  DirectParser *self = grammar->version == GRAMMAR_VERSION ? calloc(1, sizeof *self) : NULL;
  if (!self) return NULL;
  self->grammar = grammar;
  self->rows = calloc(grammar->states, sizeof *self->rows);
  self->dropped = calloc(grammar->symbols + grammar->aliases, sizeof *self->dropped);
  self->spellings = calloc(1 << SPELLING_BITS, sizeof *self->spellings);
  if (!self->rows || !self->dropped || !self->spellings) {
    direct_delete(self);
    return NULL;
  }
  for (uint32_t s = 0; s < grammar->dense_states; s++) self->rows[s] = grammar->dense_table + s * grammar->symbols;
  for (uint32_t s = 0; s < grammar->symbols + grammar->aliases; s++) self->dropped[s] = says_nothing(grammar->symbol_names[s]);
  if (grammar->scanner.create) self->scanner = grammar->scanner.create();
  return self;
}

void direct_delete(DirectParser *self) {
  if (self->scanner) self->grammar->scanner.destroy(self->scanner);
  for (uint32_t s = self->grammar->dense_states; self->rows && s < self->grammar->states; s++) free((void *)self->rows[s]);
  free(self->rows);
  free(self->dropped);
  free(self->spellings);
  free(self->memories.at);
  free(self->cells.at);
  free(self->visits.at);
  free(self->line_ends.at);
  free(self->nodes.at);
  free(self);
}

// A sparse row lists groups of symbols, each group after the entry that its symbols share and their number.
static const uint16_t *spread_row(DirectParser *self, uint16_t state) {
  const Grammar *grammar = self->grammar;
  uint16_t *row = calloc(grammar->symbols, sizeof *row);
  if (!row) {
    self->gave_up = true;
    return grammar->dense_table;
  }
  const uint16_t *at = grammar->sparse_table + grammar->sparse_rows[state - grammar->dense_states];
  for (uint16_t groups = *at++; groups > 0; groups--) {
    uint16_t entry = *at++;
    for (uint16_t symbols = *at++; symbols > 0; symbols--) row[*at++] = entry;
  }
  return self->rows[state] = row;
}

static inline uint16_t lookup(DirectParser *self, uint16_t state, uint16_t symbol) {
  const uint16_t *row = self->rows[state];
  return (row ? row : spread_row(self, state))[symbol];
}

static inline uint32_t push(DirectParser *self, Cell cell) {
  if (self->cells.count >= self->most_cells || !RESERVE(self->cells, 1)) {
    self->gave_up = true;
    return 0;
  }
  self->cells.at[self->cells.count] = cell;
  return self->cells.count++;
}

// lift copies the extras from top down to, but without, floor onto another cell.
static uint32_t lift(DirectParser *self, uint32_t top, uint32_t floor, uint32_t onto) {
  uint32_t first = self->cells.count;
  for (; top != floor && !self->gave_up; top = self->cells.at[top].below) {
    Cell extra = self->cells.at[top];
    extra.state = self->cells.at[onto].state;
    extra.precedence = self->cells.at[onto].precedence;
    extra.below = extra.below == floor ? onto : self->cells.count + 1;
    push(self, extra);
  }
  return self->gave_up ? 0 : first;
}

// reduce replaces a rule's children with its node. Extras after the last child stay outside it.
static inline uint32_t reduce(DirectParser *self, uint32_t top, const Action *action) {
  const Cell *cells = self->cells.at;
  uint32_t last = top, left = action->reduce.children;
  while (left && cells[last].extra) last = cells[last].below;
  int32_t precedence = cells[last].precedence + action->reduce.precedence;
  Cell node = {last, last, cells[last].end, cells[last].end, precedence, 0, action->reduce.symbol, action->reduce.production, left, false};
  while (left) {
    const Cell *child = &cells[node.below];
    left -= !child->extra;
    node.start = child->start;
    node.below = child->below;
  }
  node.state = lookup(self, cells[node.below].state, node.symbol);
  uint32_t made = push(self, node);
  return last == top ? made : lift(self, top, last, made);
}

static void add_head(DirectParser *self, Head head) {
  if (self->head_count == MOST_HEADS) {
    self->gave_up = true;
  } else {
    self->heads[self->head_count++] = head;
  }
}

typedef enum { SHIFTED, ACCEPTED, STUCK } Outcome;

// step takes a head past one token. Where the table allows several actions, it adds a head for each other one.
static Outcome step(DirectParser *self, Head *head) {
  const Grammar *grammar = self->grammar;
  uint32_t top = head->top;
  uint16_t state = self->cells.at[top].state;
  Token token;
  if (!direct_lex(self, grammar->lex_modes[state], self->cells.at[top].end, head->memory, &token)) return STUCK;
  uint16_t symbol = token.keyword && lookup(self, state, token.keyword) ? token.keyword : token.symbol;
  while (!self->gave_up) {
    const Action *list = grammar->actions + lookup(self, state, symbol), *action = list + list->count;
    if (list->count == 0) {
      if (symbol == token.symbol) return STUCK;
      symbol = token.symbol;  // the keyword is only a name here
      continue;
    }
    // A repetition is always folded before it goes on.
    if (action->type == SHIFT && action->shift.repetition) action--;
    for (const Action *other = list + 1; other < action; other++) {
      if (other->type == REDUCE) add_head(self, (Head){reduce(self, top, other), head->memory});
    }
    if (action == list || action->type > ACCEPT) return STUCK;
    if (action->type != REDUCE) {
      bool extra = action->type == ACCEPT || action->shift.extra;
      if (!extra) state = action->shift.state;
      head->top = push(self, (Cell){top, 0, token.start, token.end, self->cells.at[top].precedence, state, symbol, 0, 0, extra});
      head->memory = token.memory;
      return action->type == ACCEPT ? ACCEPTED : SHIFTED;
    }
    top = reduce(self, top, action);
    state = self->cells.at[top].state;
  }
  return STUCK;
}

// The common ties are those of f(*a.b) in Python, and of `await f<T>(a)` and `<T>(a) => b` in TypeScript.
static bool is_common_tie(const char *earlier, const char *later) {
  if (!strcmp(earlier, "await_expression")) return !strcmp(later, "binary_expression");
  if (!strcmp(earlier, "primary_expression")) return strcmp(later, "as_expression");
  return !strcmp(earlier, "list_splat") || !strcmp(earlier, "list_splat_pattern") || !strcmp(earlier, "expression_list");
}

// break_tie is positive if the second of two runs of cells wins: where they first differ, the grammar's earlier
// rule does. Tree-sitter settles the rarer ties by the order of its own work, so they are left to it.
static int break_tie(DirectParser *self, uint32_t a, uint32_t b, uint32_t floor_a, uint32_t floor_b, uint32_t depth) {
  const Cell *cells = self->cells.at;
  const char *const *names = self->grammar->symbol_names;
  int order = 0;
  self->gave_up |= depth > FLAT_MAX_DEPTH;
  for (; a != b && a != floor_a && b != floor_b && !self->gave_up; a = cells[a].below, b = cells[b].below) {
    const Cell *x = &cells[a], *y = &cells[b];
    int here = x->symbol - y->symbol;
    self->gave_up |= x->end != y->end || (!here && x->children != y->children);
    self->gave_up |= here && !is_common_tie(names[(here < 0 ? x : y)->symbol], names[(here < 0 ? y : x)->symbol]);
    if (!here && x->children) here = break_tie(self, x->last_child, y->last_child, x->below, y->below, depth + 1);
    if (here) order = here;
  }
  return order;
}

// absorb keeps the better of two heads in the first, if what follows cannot tell them apart.
static bool absorb(DirectParser *self, Head *kept, Head other) {
  const Cell *cells = self->cells.at;
  for (uint32_t a = kept->top, b = other.top; a != b; a = cells[a].below, b = cells[b].below) {
    if (cells[a].state != cells[b].state || cells[a].end != cells[b].end || cells[a].extra != cells[b].extra || !a || !b) return false;
  }
  if (!direct_same_memory(self, kept->memory, other.memory)) return false;
  int32_t lead = cells[other.top].precedence - cells[kept->top].precedence;
  if (lead > 0 || (lead == 0 && break_tie(self, kept->top, other.top, 0, 0, 0) > 0)) *kept = other;
  return true;
}

// step_all moves the heads that are furthest behind, drops those that are stuck and joins those that agree.
static void step_all(DirectParser *self, Head *accepted) {
  uint32_t behind = UINT32_MAX, kept = 0;
  for (uint32_t i = 0; i < self->head_count; i++) {
    uint32_t end = self->cells.at[self->heads[i].top].end;
    if (end < behind) behind = end;
  }
  for (uint32_t i = 0; i < self->head_count && !self->gave_up; i++) {
    Head head = self->heads[i];
    Outcome outcome = self->cells.at[head.top].end == behind ? step(self, &head) : SHIFTED;
    if (outcome == ACCEPTED && !accepted->top) {
      *accepted = head;
    } else if (outcome == ACCEPTED) {
      self->gave_up |= !absorb(self, accepted, head);
    } else if (outcome == SHIFTED) {
      uint32_t rival = 0;
      while (rival < kept && !absorb(self, &self->heads[rival], head)) rival++;
      if (rival == kept) self->heads[kept++] = head;
    }
  }
  self->head_count = kept;
}

int32_t direct_parse(DirectParser *self, const char *source, uint32_t length) {
  if (length > LONGEST_SOURCE) return 0;
  direct_start_reading(self, source, length);
  self->cells.count = 0;
  self->most_cells = MOST_CELLS_PER_BYTE * length + SPARE_CELLS;
  self->heads[0] = (Head){push(self, (Cell){.state = START_STATE}), 0};
  self->head_count = 1;
  Head accepted = {0, 0};
  while (self->head_count > 0 && !self->gave_up) step_all(self, &accepted);
  return accepted.top && !self->gave_up ? direct_emit(self, accepted.top) : 0;
}
