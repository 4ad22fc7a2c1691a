-- Runs a batch of calls, each atomically. ARGV[1] is their MessagePack list, ARGV[2] is '1' if
-- the batch may have run before, and ARGV[3], if given, stands in for the clock.
-- A call is {name, how many of KEYS are its own, its arguments}.
-- The reply is the time and then one result, or one error, for each call. Once it has read a great
-- deal it leaves the remaining calls unanswered, to be sent again.
--
-- Redis does not roll back, so a call checks everything before its first write. A full Redis
-- refuses a script's first write or none, so it cannot leave half a commit either.

local MINUTE = 60000
local CLOCK_TOLERANCE = 1000
local STAGING_LIFE = 3600000
local RECORD = 'r:'
local PICTURE = 'picture/'
local ROW_BYTES = 512
local LOADING_BYTES = 262144
local READING_BYTES = 2097152
local BULLETIN_RECORDS = 256

local call = redis.call
local bytes_read = 0
local repeated = ARGV[2] == '1'
local now = tonumber(ARGV[3])
if not now then
  local time = call('TIME')
  now = time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Lua can pass only a few thousand arguments at once.
local function call_in_parts(command, key, arguments)
  for from = 1, #arguments, 2000 do
    call(command, key, unpack(arguments, from, math.min(from + 1999, #arguments)))
  end
end

-- A full Redis lets a script go on once it has written, and deleting counts as writing.
local function go_beyond_the_limit(game)
  call('HDEL', game, 'no such field')
end

-- The meter holds when its bucket was last drawn on, and when, in microseconds, it will be full.
local function spend(meter, per_minute)
  if per_minute == 0 then return end
  local drawn_at, full_at = string.match(call('GET', meter) or '', '^(%d+) (%d+)$')
  -- A time that is still to come means that the clock has stepped back.
  full_at = drawn_at and tonumber(drawn_at) <= now and math.max(full_at / 1000, now) or now
  local wait = full_at - now - (MINUTE - MINUTE / per_minute)
  if wait > 0.5 then error({err = 'LIMIT ' .. math.floor(wait)}) end
  -- A count is not worth a sync, and a full Redis must still serve reads.
  redis.set_repl(redis.REPL_NONE)
  local times = string.format('%d %d', now, 1000 * (full_at + MINUTE / per_minute))
  local reply = redis.pcall('SET', meter, times, 'PX', '60000')
  redis.set_repl(redis.REPL_ALL)
  if reply.err and reply.err:find('READONLY') then error(reply) end
end

local function append(log, entries)
  for _, entry in ipairs(entries) do
    call('XADD', log, entry[1], 'commit', entry[2], 'events', entry[3])
  end
end

local function entry_at(log, version)
  local entry = call('XRANGE', log, version, version)[1]
  return entry and entry[2]
end

local function live_receipt(key)
  local expires, body = string.match(call('GET', key) or '', '^(%d+) (.*)$')
  return expires and tonumber(expires) > now and body or false
end

-- A mere wake-up: a user who may not publish must still be able to commit.
local function announce(game, bulletin)
  redis.pcall('PUBLISH', game, bulletin or '')
end

-- Tells other processes which records to fetch. With none, they fetch the whole game.
local function bulletin_of(parent, commit, version, records)
  local names = {}
  for name in pairs(records) do names[#names + 1] = name end
  return #names <= BULLETIN_RECORDS and cmsgpack.pack({parent, commit, version, names})
end

-- In each call, its own keys are KEYS[k + 1] onwards. If it is metered, the meter is second.
local calls = {}

function calls.current(k, per_minute)
  spend(KEYS[k + 2], per_minute)
  return call('HGET', KEYS[k + 1], 'commit')
end

-- Gives 0 for records that are too large to pass through Lua.
function calls.load(k, per_minute, fields)
  local game, size = KEYS[k + 1], 0
  spend(KEYS[k + 2], per_minute)
  for _, field in ipairs(fields) do size = size + ROW_BYTES + call('HSTRLEN', game, field) end
  if size > LOADING_BYTES then return 0 end
  bytes_read = bytes_read + size
  return call('HMGET', game, unpack(fields))
end

-- `set` may begin with other fields and their values. `pictures` is given if there may be any.
local function write(game, set, records, pictures)
  local drop = {}
  for name, value in pairs(records) do
    if pictures and name:sub(1, #PICTURE) == PICTURE then
      if value then call('HSET', pictures, name, value) else call('HDEL', pictures, name) end
    elseif value then
      set[#set + 1], set[#set + 2] = RECORD .. name, value
    else
      drop[#drop + 1] = RECORD .. name
    end
  end
  call_in_parts('HSET', game, set)
  call_in_parts('HDEL', game, drop)
end

local function parts_staged(draft)
  return tonumber(call('HGET', draft, 'parts')) or 0
end

-- Writes the nth part of a large commit into a draft of the game, so that no call holds Redis up.
function calls.stage(k, n, essential, adds_pictures, records, entries)
  local game, pictures, draft, draft_log, draft_pictures = unpack(KEYS, k + 1, k + 5)
  local staged = parts_staged(draft)
  if staged == n then return 1 end
  if staged ~= n - 1 then error({err = 'LOST part of a large commit'}) end
  if essential then go_beyond_the_limit(game) end
  if n == 1 then call('COPY', game, draft) end
  if n == 1 and adds_pictures then call('COPY', pictures, draft_pictures) end
  write(draft, {'parts', n}, records, draft_pictures)
  append(draft_log, entries)
  call('PEXPIRE', draft_log, STAGING_LIFE)
  call('PEXPIRE', draft_pictures, STAGING_LIFE)
  return call('PEXPIRE', draft, STAGING_LIFE)
end

function calls.discard(k)
  return call('UNLINK', unpack(KEYS, k + 1, k + 3))
end

local function adopt(draft, key)
  if call('EXISTS', draft) == 0 then return end
  call('UNLINK', key)  -- RENAME would free the old one while everybody waits.
  call('RENAME', draft, key)
  call('PERSIST', key)
end

local function give_notice(notice)
  if call('EXISTS', notice) == 0 then call('RPUSH', notice, '') end
end

local function set_deadline(timers, notice, id, deadline)
  if deadline == '' then return call('ZREM', timers, id) end
  call('ZADD', timers, deadline, id)
  if notice then give_notice(notice) end
end

-- A game's outbox holds each webhook's lease, a space and its progress. The shard's queue holds when
-- it is due, and leaves out one that is at rest.
local function set_webhooks(id, webhooks, outbox, queue, notice)
  local kept = {}
  for _, webhook in ipairs(webhooks) do
    kept[webhook] = true
    call('HSETNX', outbox, webhook, ' ')
    if call('ZADD', queue, 'NX', now, id .. ':' .. webhook) == 1 then give_notice(notice) end
  end
  for _, webhook in ipairs(call('HKEYS', outbox)) do
    if not kept[webhook] then
      call('HDEL', outbox, webhook)
      call('ZREM', queue, id .. ':' .. webhook)
    end
  end
end

-- The keys of a receipt, pictures, a draft, the outbox and a notice follow the others only if the
-- commit has them.
function calls.commit(k, per_minute, id, clock, parent, head, tokens, records, entries, receipt,
                      keep_from, essential, pictures, staged, notice, webhooks)
  local game, meter, log, timers = unpack(KEYS, k + 1, k + 4)
  local receipt_key, outcomes, draft, draft_log, draft_pictures, outbox_keys
  k = k + 4
  if receipt then receipt_key, outcomes, k = KEYS[k + 1], KEYS[k + 2], k + 2 end
  if pictures then pictures, k = KEYS[k + 1], k + 1 end
  if staged > 0 then
    draft, draft_log, draft_pictures = unpack(KEYS, k + 1, k + 3)
    k = k + 3
  end
  if webhooks then outbox_keys, k = {unpack(KEYS, k + 1, k + 3)}, k + 3 end
  notice = notice and KEYS[k + 1]
  local commit, version, deadline = head[1], head[3], head[5]
  local was = call('HMGET', game, 'commit', 'deadline')
  local in_place = was[1] == parent
  if not in_place then
    -- It may be this very commit that moved the game on, and its reply was lost.
    if was[1] == commit then return 1 end
    local logged = entry_at(log, version)
    if logged and logged[2] == commit then return 1 end
    -- Only another commit's entry in this one's place proves that it did not land.
    if repeated and not (entries[1] and logged) then
      error({err = 'UNSURE whether the commit landed'})
    end
  end
  spend(meter, per_minute)
  if not in_place or (receipt and live_receipt(receipt_key)) then return 0 end
  if parent and math.abs(now - clock) > CLOCK_TOLERANCE then return 0 end
  if staged > 0 and parts_staged(draft) ~= staged then
    error({err = 'LOST part of a large commit'})
  end

  if essential then go_beyond_the_limit(game) end
  if staged > 0 then
    call('HDEL', draft, 'parts')
    adopt(draft, game)
    adopt(draft_log, log)
    adopt(draft_pictures, pictures)
  end
  append(log, entries)
  local set = {'commit', commit, 'format', head[2], 'version', version, 'at', head[4],
               'deadline', deadline, 'logBytes', head[6]}
  if tokens then set[13], set[14] = 'tokens', tokens end
  write(game, set, records, pictures)
  if keep_from then call('XTRIM', log, 'MINID', keep_from) end
  if deadline ~= was[2] then set_deadline(timers, notice, id, deadline) end
  if webhooks then set_webhooks(id, webhooks, unpack(outbox_keys)) end
  if receipt then
    local life, body, kept, outcome = unpack(receipt)
    call('SET', receipt_key, string.format('%.0f ', now + life) .. body, 'PX', life)
    if outcome then
      call('XADD', outcomes, 'MAXLEN', kept, version, 'outcome', outcome)
      call('PEXPIRE', outcomes, life)
    end
  end
  local logged = entries[1] and tonumber(version) or 0
  announce(game, parent and staged == 0 and bulletin_of(parent, commit, logged, records))
  return 1
end

function calls.delete(k, id, commit)
  local game, log, timers, outcomes, pictures = unpack(KEYS, k + 1, k + 5)
  local current = call('HGET', game, 'commit')
  if current ~= commit then return repeated and not current and 1 or 0 end
  call('UNLINK', game, log, outcomes, pictures)
  call('ZREM', timers, id)
  set_webhooks(id, {}, unpack(KEYS, k + 6, k + 8))
  announce(game)
  return 1
end

-- One entry at a time, because the next may be megabytes long.
function calls.log(k, from, limit, room)
  local found = {}
  while #found < limit and room > 0 do
    local entry = call('XRANGE', KEYS[k + 1], from, '+', 'COUNT', '1')[1]
    if not entry then break end
    local version, commit, events = tonumber(entry[1]:match('^%d+')), entry[2][2], entry[2][4]
    found[#found + 1] = {version, commit, events}
    from, room = version + 1, room - #events
    bytes_read = bytes_read + ROW_BYTES + #events
  end
  return found
end

function calls.receipt(k)
  return live_receipt(KEYS[k + 1])
end

function calls.outcome(k, version)
  local kept = entry_at(KEYS[k + 1], version)
  if not kept then return false end
  bytes_read = bytes_read + #kept[2]
  return kept[2]
end

function calls.due(k, limit)
  return call('ZRANGEBYSCORE', KEYS[k + 1], '-inf', now, 'LIMIT', 0, limit)
end

function calls.deadlines(k, limit)
  return call('ZRANGE', KEYS[k + 1], 0, limit - 1, 'WITHSCORES')
end

local function lease_and_progress(outbox, webhook)
  return string.match(call('HGET', outbox, webhook) or '', '^(%x*) (.*)$')
end

function calls.webhooks_coming(k, within, limit)
  return call('ZRANGEBYSCORE', KEYS[k + 1], '-inf', now + within, 'WITHSCORES', 'LIMIT', 0, limit)
end

function calls.webhooks_progress(k)
  local found = {}
  for n, webhook in ipairs(call('HKEYS', KEYS[k + 1])) do
    found[n] = {webhook, select(2, lease_and_progress(KEYS[k + 1], webhook))}
  end
  return found
end

function calls.webhook_claim(k, id, webhook, lease, life, early)
  local outbox, queue, name = KEYS[k + 1], KEYS[k + 2], id .. ':' .. webhook
  local holder, progress = lease_and_progress(outbox, webhook)
  if not holder then return false end
  local due = tonumber(call('ZSCORE', queue, name)) or math.huge
  -- It may be this very call that holds it, and its reply was lost.
  if not (due <= now or holder == lease or (early and holder == '')) then return false end
  call('HSET', outbox, webhook, lease .. ' ' .. progress)
  call('ZADD', queue, now + life, name)
  return progress
end

function calls.webhook_save(k, id, webhook, lease, life, progress, version, commit)
  local outbox, queue, _, game, log = unpack(KEYS, k + 1, k + 5)
  if lease_and_progress(outbox, webhook) ~= lease then return 0 end
  if version then  -- An entry that is missing from before the log's end was only trimmed.
    if version > tonumber(call('HGET', game, 'version')) then return 0 end
    local logged = entry_at(log, version)
    if logged and logged[2] ~= commit then return 0 end
  end
  call('HSET', outbox, webhook, lease .. ' ' .. progress)
  call('ZADD', queue, now + life, id .. ':' .. webhook)
  return 1
end

-- Until it is `due`, or else for as long as the game is at that commit.
function calls.webhook_release(k, id, webhook, lease, due, commit)
  local outbox, queue, notice, game = unpack(KEYS, k + 1, k + 4)
  local holder, progress = lease_and_progress(outbox, webhook)
  if holder ~= lease then return 0 end
  call('HSET', outbox, webhook, ' ' .. progress)
  if call('HGET', game, 'commit') == commit then return call('ZREM', queue, id .. ':' .. webhook) end
  call('ZADD', queue, due or now, id .. ':' .. webhook)
  give_notice(notice)
  return 1
end

local replies, k = {now}, 0
for n, request in ipairs(cmsgpack.unpack(ARGV[1])) do
  local ok, reply = pcall(calls[request[1]], k, unpack(request[3]))
  if not ok then
    local message = type(reply) == 'table' and reply.err or tostring(reply)
    -- A demoted master must not answer for the game at all.
    if message:find('READONLY') then return {err = 'READONLY This server is now a replica'} end
    reply = {'error', message}
  end
  replies[n + 1] = reply
  k = k + request[2]
  if bytes_read >= READING_BYTES then break end
end
return replies
