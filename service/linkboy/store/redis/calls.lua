-- Runs a batch of calls, each atomically. ARGV[1] is their MessagePack list, ARGV[2] is '1' if
-- the batch may have run before, and ARGV[3], if given, stands in for the clock.
-- A call is {name, how many of KEYS are its own, its arguments}.
-- The reply is the time and then one result, or one error, for each call.
--
-- Redis does not roll back, so a call checks everything before its first write. A full Redis
-- refuses a script's first write or none, so it cannot leave half a commit either.

local MINUTE = 60000
local CLOCK_TOLERANCE = 1000
local STAGING_LIFE = 3600000
local RECORD = 'r:'

local call = redis.call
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

-- The meter holds the time at which its bucket will be full again.
local function spend(meter, per_minute)
  if per_minute == 0 then return end
  local full_at = math.max(tonumber(call('GET', meter)) or now, now)
  local wait = full_at - now - (MINUTE - MINUTE / per_minute)
  if wait > 0.5 then error({err = 'LIMIT ' .. math.floor(wait)}) end
  -- A count is not worth a sync, and a full Redis must still serve reads.
  redis.set_repl(redis.REPL_NONE)
  local reply = redis.pcall('SET', meter, full_at + MINUTE / per_minute, 'PX', '60000')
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
local function announce(game)
  redis.pcall('PUBLISH', game, '')
end

-- In each call, its own keys are KEYS[k + 1] onwards. If it is metered, the meter is second.
local calls = {}

function calls.current(k, per_minute)
  spend(KEYS[k + 2], per_minute)
  return call('HGET', KEYS[k + 1], 'commit')
end

-- Without names, it gives every record.
function calls.load(k, per_minute, names)
  local game = KEYS[k + 1]
  spend(KEYS[k + 2], per_minute)
  local head = call('HMGET', game, 'commit', 'format', 'version', 'at', 'deadline', 'logBytes',
                    'tokens')
  if not head[1] then return false end
  local values = {}
  if names then
    for n, name in ipairs(names) do values[n] = call('HGET', game, RECORD .. name) end
  else
    names = {}
    local fields = call('HGETALL', game)
    for n = 1, #fields, 2 do
      if fields[n]:sub(1, #RECORD) == RECORD then
        names[#names + 1], values[#values + 1] = fields[n]:sub(#RECORD + 1), fields[n + 1]
      end
    end
  end
  return {head, names, values}
end

local function write(game, head, tokens, records)
  local set = {'commit', head[1], 'format', head[2], 'version', head[3], 'at', head[4],
               'deadline', head[5], 'logBytes', head[6]}
  local drop = {}
  if tokens then set[13], set[14] = 'tokens', tokens end
  for name, value in pairs(records) do
    if value then
      set[#set + 1], set[#set + 2] = RECORD .. name, value
    else
      drop[#drop + 1] = RECORD .. name
    end
  end
  call_in_parts('HSET', game, set)
  call_in_parts('HDEL', game, drop)
end

function calls.commit(k, per_minute, id, clock, parent, head, tokens, records, entries, staged,
                      receipt, keep_from)
  local game, meter, log, timers, receipt_key, outcomes = unpack(KEYS, k + 1, k + 6)
  local commit, version, deadline = head[1], head[3], head[5]
  local was = call('HMGET', game, 'commit', 'deadline')
  local in_place = was[1] == parent
  if not in_place then
    -- It may be this very commit that moved the game on, and its reply was lost.
    if was[1] == commit then return 1 end
    local logged = entries[1] and entry_at(log, entries[1][1])
    if logged and logged[2] == commit then return 1 end
    if repeated and not entries[1] then error({err = 'UNSURE whether the commit landed'}) end
  end
  spend(meter, per_minute)
  if not in_place or (receipt and live_receipt(receipt_key)) then return 0 end
  if parent and math.abs(now - clock) > CLOCK_TOLERANCE then return 0 end
  if staged > 0 and call('XLEN', log) ~= staged then error({err = 'LOST part of an import'}) end

  if keep_from then call('XTRIM', log, 'MINID', keep_from) end
  append(log, entries)
  write(game, head, tokens, records)
  if staged > 0 then call('PERSIST', log) end
  if deadline ~= was[2] then
    if deadline == '' then call('ZREM', timers, id) else call('ZADD', timers, deadline, id) end
  end
  if receipt then
    local life, body, kept, outcome = unpack(receipt)
    call('SET', receipt_key, string.format('%.0f ', now + life) .. body, 'PX', life)
    if outcome then
      call('XADD', outcomes, 'MAXLEN', kept, version, 'outcome', outcome)
      call('PEXPIRE', outcomes, life)
    end
  end
  announce(game)
  return 1
end

-- Writes part of an imported log ahead of its commit, so that no one call holds Redis up.
function calls.stage(k, entries)
  local log = KEYS[k + 1]
  if not entry_at(log, entries[1][1]) then append(log, entries) end
  return call('PEXPIRE', log, STAGING_LIFE)
end

function calls.delete(k, id, commit)
  local game, log, timers, outcomes = unpack(KEYS, k + 1, k + 4)
  local current = call('HGET', game, 'commit')
  if current ~= commit then return repeated and not current and 1 or 0 end
  call('UNLINK', game, log, outcomes)
  call('ZREM', timers, id)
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
  end
  return found
end

function calls.receipt(k)
  return live_receipt(KEYS[k + 1])
end

function calls.outcome(k, version)
  local kept = entry_at(KEYS[k + 1], version)
  return kept and kept[2] or false
end

function calls.due(k, limit)
  return call('ZRANGEBYSCORE', KEYS[k + 1], '-inf', now, 'LIMIT', 0, limit)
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
end
return replies
