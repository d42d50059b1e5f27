# Rarer ways to say a common word. Each counts as that word in every phrase of the lexicon.
version: 1
synonyms:
  delete: >-
    ^wipe, ^erase, ^bin, ^scrap, ^expunge, ^clear out, ^trim, ^prune, ^purge, ^remove, ^reap, ^tidy away|up, ^destroy, ^throw away|out, get rid of,
    ^take ~ away, ^clean out, ^ditch, ^forget ~ =cached|=saved
  save: >-
    ^stash, ^persist, ^store, ^jot, ^write down, ^note the|it|that|its, ^file the|it|a, ^write ~ down, ^note down, ^make a note|record,
    ^keep a note|record, ^put ~ on file
  insert: ^bulk create, ^add a|an|the|one ~ row|record|entry, ^put a|an|the|one ~ row|record
  update: ^patch, ^amend, ^revise, ^reassign, ^adjust, ^alter the|its, ^refresh the|its|our ~ row|record|copy
  mark: ^tick, ^label the|it|them|each, ^tag the|it|them|each, ^flag, ^stamp the|it|them|each, ^flip, ^tick ~ off, ^cross ~ off, ^check ~ off
  read: ^pull up, ^look in|at, ^consult, ^retrieve, ^grab, ^select, ^fetch, ^load, ^slurp, ^pull in, ^take ~ in, ^bring in|up, ^get its|the|their data
  check: >-
    ^look in|for|to_see|whether, ^see whether|if, ^make sure, ^find out, ^probe, ^peek, ^verify, ^test whether|if|that, ^look whether|if,
    ^have a look, ^look in on, ^double check
  call: ^invoke, ^hit the|its|their, ^ring, ^contact, ^talk to, ^reach out
  send: ^transmit, ^fire off, ^hand over, ^relay the|it|each, ^dispatch, ^submit, ^forward, ^push, ^place ~ on ~ queue
  create: ^raise a|an|the ~ order|ticket|invoice|request|case|label, ^mint, ^set up, ^spin up, ^stand up, ^instantiate, ^construct, ^new up, ^cut a
  return: ^hand|give|send|report back, ^reply with?, ^respond with?, ^answer with?
  show: ^display, ^flash, ^pop up, ^present, ^render
  ignore: >-
    ^disregard, ^pay no attention|heed, ^overlook, ^shrug off, take no notice, not bother ~ look|read|check, pay no attention|heed, ^throw away,
    ^discard
  stop: ^halt, ^cease, ^quit, ^bail out?, grind to
  wait: ^sleep, ^pause, ^hold off|on, ^hang on|about, ^sit tight, ^idle for, ^rest for, ^hang around, ^stick around, ^stand by
  fail: >-
    fall over, blow up, go wrong|bad, bomb, choke, hiccup, blip, misbehave, play up, =errors out, flake, =trouble, =problem, glitch, not work,
    can not is ~ =saved|=sent|=done|=reached|=written, could not, not go through
  error: exception, fault
  continue: ^carry|press|plough|soldier|push|move on, ^keep going, ^proceed
  immediately: >-
    straight|right away, straightaway, at once, instantly, on the spot, there and then, forthwith, without delay|pause, the instant,
    this instant, right there
  whole: entire, complete !the|a|it|its
  all: the lot, each and every, every single|last, everything
  single: lone, sole, solitary, just one, only one
  same: identical
  separate: distinct, independent, standalone, individual
  new: fresh, brand new
  attempt: '=goes at|in, =round !robin|up|trip|to, =shot'
  timestamp: time stamp, =stamp, updated|modified|edited|created at, mtime, clock reading|time
  worker: runner, dispatcher, drainer
  user: shopper, buyer, guest, patient, member, rider, player, student, visitor, subscriber, reader, viewer, tenant, driver, person, people
  customer: shopper, buyer, guest, patient, member, rider, player, student, traveller, passenger
  instance: jvm, =box, =boxes, vm, dyno, =copies of, fargate task, ecs task, app server, web server
  database: postgres, postgresql, mysql, mariadb
  cache: memcached, lookaside, memo table, lookup table
  page: screen
  lock: latch
  expire: lapse, age out, time to live, run out after, run out, time ~ is up
  cap: ceiling, upper bound|limit
  large: enormous, massive, giant, vast, hefty
  slow: sluggish, laggy, crawl
  id: identifier, ref, =ids
  log: ^print|note ~ error|warning|exception|failure
  release: ^let go, ^give up the ~ lock|lease|connection, ^relinquish, ^free the|it
  acknowledge: ^settle the ~ message, ^confirm the ~ message|delivery, basic acknowledge, ^confirm it|them to, ^tell the? queue|broker ~~ done|finish|handle|have_it
  cancel: ^call off, ^back out
  arrive: ^turn|show up, ^come in|through, ^land
  queue: same|one|single|shared|own line
  webhook: provider|bank|vendor|partner|they|carrier|gateway tell|notify|call|ping us, get back to us, let us know
  memory: ram
  exit: shut itself down, kill itself
  restart: power on|up|cycle, switch ~ back on, come back up
  timeout: time limit
  before: ahead of, prior to, in advance of
  then: whereupon, after which, subsequently, thereafter
  ttl: 'lifetime, life of #dur'
  take: ^obtain, ^acquire
  keep: ^retain, ^preserve
  free: vacant, unoccupied, unallocated, unassigned
  only: solely, exclusively, purely
  whatever: whichever, whoever, irrespective of, regardless of
  service: system, subsystem, application
  deploy: upgrade, =redeploy
  retry: reattempt, resubmit
  nothing: zero result|row|match, no result|match|hit
  terminate: ^tear down, ^reclaim
  alert: ^page someone|us|whoever, pagerduty, opsgenie
  push: ^toss, ^shove, ^chuck
  append: ^tack ~ on|onto
  crash: get|is =killed, oom kill, is =preempted|=evicted, fall over
  hang: grind to a halt, seize|lock up, freeze up, get stuck, wedge, go unresponsive
  forever: for ever, ever after, for all time, in perpetuity
  concurrently: at the same moment|instant, all at once, side by side
  overwrite: ^clobber, ^stomp on, ^write over, ^trample
  duplicate: dupe, =dup|=dups, double up
  reject: ^turn ~ down|away, ^deny, ^bounce
  increment: ^tick ~ up, ^notch up
  publish: ^post ~ to ~ topic|bus, ^hand ~ to ~ producer
  upload: ^put ~ file|photo|image|video ~ in|into|to
  default: out of the box, factory config
  again: afresh, anew, once more, all over again, a second time
  heartbeat: keepalive, liveness ping
  random: =randomised, =randomized, =randomly
