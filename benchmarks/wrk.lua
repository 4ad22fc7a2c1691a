-- Sends the requests in a file, one a line in hexadecimal, in turn.
-- Counts the answers that are not a 200 with the given text.
local requests, turn, threads, expected = {}, 0, {}, nil
failed, size, example = 0, 0, ""

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    local request = line:gsub("..", function(hex) return string.char(tonumber(hex, 16)) end)
    table.insert(requests, request)
  end
  expected = args[2]
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function response(status, _, body)
  size = size + #body
  if status ~= 200 or not body:find(expected, 1, true) then
    failed, example = failed + 1, status .. " " .. body
  end
end

function done(summary)
  local errors, thread = summary.errors, threads[1]
  io.stderr:write(thread:get("example"))
  print(string.format(
    '{"count": %d, "seconds": %f, "size": %d, "failed": %d}',
    summary.requests,
    summary.duration / 1e6,
    thread:get("size"),
    thread:get("failed") + errors.connect + errors.read + errors.write
  ))
end
