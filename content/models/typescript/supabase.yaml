imports: ["@supabase/supabase-js", "@supabase/ssr"]
library: Supabase
sources: [https://github.com/supabase/postgrest-js/blob/07e0304198ff/src/PostgrestFilterBuilder.ts, https://github.com/supabase/postgrest-js/blob/10d710f28799/src/PostgrestTransformBuilder.ts, https://github.com/supabase/postgrest-js/blob/03a986c3ac7f/src/PostgrestQueryBuilder.ts, https://github.com/supabase/postgrest-js/blob/03211bea19d3/src/PostgrestBuilder.ts, https://github.com/supabase/supabase-js/blob/005803ae3807/src/SupabaseClient.ts, https://github.com/supabase/ssr/blob/2dbd9ff82328/src/index.ts, https://github.com/supabase/supabase-js/blob/00cdfd5ce300/packages/core/supabase-js/src/SupabaseClient.ts]
types:
  supabase:
    names: ["@supabase/supabase-js", "@supabase/ssr"]
    members:
      createClient|createServerClient: {returns: supabase.Client}
  supabase.Fixes:
    fixes:
      lost-update: do the arithmetic in a database function and call it with rpc(), or add .eq() on the value that was read
      partial-commit: make the writes in one database function and call it with rpc()
      check-then-act: add a unique constraint and use upsert(), or put the condition in the update's filter
      unawaited-effect: await the builder; nothing is sent until then
  supabase.Client:
    names: ["@supabase/supabase-js.SupabaseClient"]
    extends: supabase.Fixes
    handle: pool
    members:
      schema: {returns: self}
      from: {with: {table: "0"}, returns: supabase.Table}
  # A failure is the reply's error member and is not thrown. The server may cap the rows, so no read is called unbounded.
  supabase.Table:
    extends: supabase.Fixes
    traits: [async, silent-status]
    members:
      select: {effect: db-read, lazy: true, with: {verb: =select, capacity: =true}, returns: supabase.Query}
      insert|update: {effect: db-write, lazy: true, with: {verb: $member, data: "0"}, returns: supabase.Query}
      upsert: {effect: db-write, lazy: true, with: {verb: =upsert, data: "0", conflict: =true}, returns: supabase.Query}
      delete: {effect: db-write, lazy: true, with: {verb: =delete}, returns: supabase.Query}
  supabase.Query:
    extends: supabase.Fixes
    fluent: true
    members:
      eq|is: {mutates: true, with: {where: "0:1"}}
      match: {mutates: true, with: {where: "0"}}
      neq|gt|gte|lt|lte|in|like|ilike|not|or|filter: {mutates: true, with: {where: "*"}}
      likeAllOf|likeAnyOf|ilikeAllOf|ilikeAnyOf|contains|containedBy|overlaps|textSearch|rangeGt|rangeGte|rangeLt|rangeLte|rangeAdjacent: {mutates: true, with: {where: "*"}}
      limit: {mutates: true, with: {limit: "0"}}
      single|maybeSingle: {with: {limit: =1}}
      data: {property: true, returns: row}
      error|count|status: {property: true, returns: data}
