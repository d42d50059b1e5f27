//go:build cgo

#include "direct_state.h"

static const uint32_t UNMARKED = UINT32_MAX;

static void read_wide(DirectParser *self) {
  const uint8_t *at = self->source + self->position;
  uint32_t width = at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : 2;
  int32_t character = at[0] & (0x7F >> width);
  bool whole = at[0] >= 0xC2 && at[0] <= 0xF4 && width <= self->length - self->position;
  for (uint32_t i = 1; whole && i < width; i++) {
    whole = (at[i] & 0xC0) == 0x80;
    character = character << 6 | (at[i] & 0x3F);
  }
  self->gave_up |= !whole || (character == 0xFEFF && self->position == 0);
  self->reader.character = character;
  self->width = whole ? width : 1;
}

static inline void move_to(DirectParser *self, uint32_t position) {
  self->position = position;
  if (position >= self->length) {
    self->reader.character = self->width = 0;
  } else if (self->source[position] < 0x80) {
    self->reader.character = self->source[position];
    self->width = 1;
  } else {
    read_wide(self);
  }
}

static void advance(Reader *reader, bool skip) {
  DirectParser *self = (DirectParser *)reader;
  uint32_t next = self->position + self->width;
  if (skip) self->token_start = next;
  move_to(self, next);
}

static void mark_end(Reader *reader) {
  DirectParser *self = (DirectParser *)reader;
  self->token_end = self->position;
}

static uint32_t column(Reader *reader) {
  const DirectParser *self = (DirectParser *)reader;
  uint32_t characters = 0;
  for (uint32_t i = self->position; i > 0 && self->source[i - 1] != '\n'; i--) characters += (self->source[i - 1] & 0xC0) != 0x80;
  return characters;
}

static bool at_end(const Reader *reader) { return ((const DirectParser *)reader)->width == 0; }

static bool at_start(const Reader *reader) { return ((const DirectParser *)reader)->position == 0 && !at_end(reader); }

static void begin_token(DirectParser *self, uint32_t position) {
  move_to(self, position);
  self->token_start = position;
  self->token_end = UNMARKED;
  self->reader.symbol = 0;
}

static Token end_token(const DirectParser *self, uint16_t symbol, uint32_t memory) {
  uint32_t end = self->token_end == UNMARKED ? self->position : self->token_end;
  return (Token){end < self->token_start ? end : self->token_start, end, memory, symbol, 0};
}

// A memory is a saved state of the scanner: its length, then its bytes.
static uint16_t memory_length(const DirectParser *self, uint32_t memory) {
  uint16_t length;
  memcpy(&length, self->memories.at + memory, sizeof length);
  return length;
}

bool direct_same_memory(const DirectParser *self, uint32_t a, uint32_t b) {
  if (a == b) return true;
  uint16_t length = memory_length(self, a);
  return length == memory_length(self, b) &&
         (length == 0 || !memcmp(self->memories.at + a + sizeof length, self->memories.at + b + sizeof length, length));
}

// draft_memory writes the scanner's state past the end of the list, and returns where.
static uint32_t draft_memory(DirectParser *self) {
  char *at = self->memories.at + self->memories.count;
  uint16_t length = self->scanner ? self->grammar->scanner.save(self->scanner, at + sizeof length) : 0;
  memcpy(at, &length, sizeof length);
  return self->memories.count;
}

static uint32_t keep_memory(DirectParser *self, uint32_t draft) {
  self->memories.count += sizeof(uint16_t) + memory_length(self, draft);
  if (!RESERVE(self->memories, sizeof(uint16_t) + MOST_SCANNER_BYTES)) {
    self->gave_up = true;
    self->memories.count = draft;
  }
  return draft;
}

void direct_start_reading(DirectParser *self, const char *source, uint32_t length) {
  self->reader = (Reader){0, 0, advance, mark_end, column, at_start, at_end};
  self->source = (const uint8_t *)source;
  self->length = length;
  self->last.position = UNMARKED;
  self->memories.count = 0;
  self->gave_up = !RESERVE(self->memories, sizeof(uint16_t) + MOST_SCANNER_BYTES);
  if (self->gave_up) return;
  if (self->scanner) self->grammar->scanner.restore(self->scanner, NULL, 0);
  keep_memory(self, draft_memory(self));
}

// scan asks the grammar's hand-written scanner, which knows of indentation and of implied semicolons.
static bool scan(DirectParser *self, LexMode mode, uint32_t position, uint32_t memory, Token *token) {
  const Grammar *grammar = self->grammar;
  // Restoring a state allocates, and comparing does not.
  if (self->scanner && !direct_same_memory(self, draft_memory(self), memory)) {
    grammar->scanner.restore(self->scanner, self->memories.at + memory + sizeof(uint16_t), memory_length(self, memory));
  }
  begin_token(self, position);
  if (!grammar->scanner.scan(self->scanner, &self->reader, grammar->scanner.valid + mode.scanner * grammar->scanner_tokens)) return false;
  uint32_t draft = draft_memory(self);
  if (!direct_same_memory(self, draft, memory)) memory = keep_memory(self, draft);
  *token = end_token(self, grammar->scanner.symbols[self->reader.symbol], memory);
  return true;
}

static inline bool is_in_word(uint8_t c) { return (uint8_t)((c | 0x20) - 'a') < 26 || (uint8_t)(c - '0') < 10 || c == '_'; }

static inline uint64_t stir(uint64_t digest, uint8_t c) {
  digest = (digest ^ c) * 0x9E3779B97F4A7C15;
  return digest ^ digest >> 32;
}

// glance digests the bytes that the lexer is likely to look at: blanks, a word or some signs, and what ends them.
// It returns where they end, which is at position if they are not all ASCII.
static uint32_t glance(const DirectParser *self, uint32_t position, uint64_t *digest) {
  const uint8_t *source = self->source;
  uint32_t at = position, limit = self->length - position > LONGEST_SPELLING ? position + LONGEST_SPELLING : self->length;
  uint64_t sum = *digest;
  while (at < limit && source[at] <= ' ') sum = stir(sum, source[at++]);
  uint32_t start = at;
  while (at < limit && is_in_word(source[at])) sum = stir(sum, source[at++]);
  if (at == start && at < limit && source[at] < 0x80) {
    do {
      sum = stir(sum, source[at++]);
    } while (at < limit && source[at] >= '<' && source[at] <= '>');
  }
  if (at == limit || source[at] >= 0x80) return position;
  *digest = stir(sum, source[at]);
  return at + 1;
}

// spell asks the grammar's generated lexer. It sets furthest to the last place that the lexer looked at.
static bool spell(DirectParser *self, uint16_t state, uint32_t position, Token *token, uint32_t *furthest) {
  const Grammar *grammar = self->grammar;
  begin_token(self, position);
  if (!grammar->lex(&self->reader, state)) return false;
  *token = end_token(self, self->reader.symbol, 0);
  *furthest = self->position;
  if (token->symbol == grammar->word_symbol && token->symbol != END_SYMBOL) {
    begin_token(self, token->start);
    if (grammar->lex_keyword(&self->reader, 0) && self->token_end == token->end) token->keyword = self->reader.symbol;
    if (self->position > *furthest) *furthest = self->position;
  }
  return true;
}

// The generated lexer depends on nothing but its state and the bytes that it looks at, and code repeats itself.
static bool lex(DirectParser *self, LexMode mode, uint32_t position, uint32_t memory, Token *token) {
  if (mode.scanner && scan(self, mode, position, memory, token)) return true;
  uint64_t digest = stir((uint64_t)mode.lexer << 8, 1);
  uint32_t seen = glance(self, position, &digest), furthest;
  Spelling *known = &self->spellings[digest >> (64 - SPELLING_BITS)];
  if (seen > position && known->digest == digest) {
    *token = (Token){position + known->start, position + known->end, memory, known->symbol, known->keyword};
    return true;
  }
  if (!spell(self, mode.lexer, position, token, &furthest)) return false;
  token->memory = memory;
  if (furthest < seen) *known = (Spelling){digest, token->start - position, token->end - position, token->symbol, token->keyword};
  return true;
}

bool direct_lex(DirectParser *self, LexMode mode, uint32_t position, uint32_t memory, Token *token) {
  if (mode.lexer == NO_LEX_STATE) {  // a comment with parts of its own, which none of the five grammars has
    self->gave_up = true;
    return false;
  }
  if (self->last.position != position || self->last.memory != memory || memcmp(&self->last.mode, &mode, sizeof mode)) {
    self->last.found = lex(self, mode, position, memory, &self->last.token);
    self->last.position = position;
    self->last.memory = memory;
    self->last.mode = mode;
  }
  *token = self->last.token;
  return self->last.found;
}
