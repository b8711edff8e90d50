"""Publishing through a connection whose answers the test controls. tests/faults has real Redis."""

import asyncio

from redis import exceptions

from games.live import layers


class Line:
    def __init__(self, failures=0):
        self.batches = []
        self.failures = failures
        self.answering = asyncio.Event()
        self.answering.set()

    def pack_commands(self, commands):
        return [message for _, _, message in commands]

    async def send_packed_command(self, messages):
        if self.failures:
            self.failures -= 1
            raise exceptions.ConnectionError
        self.batches.append(messages)

    async def read_response(self):
        await self.answering.wait()

    async def disconnect(self, nowait):
        pass


async def test_messages_that_arrive_during_a_publish_follow_it_together_and_in_order(monkeypatch):
    monkeypatch.setattr(layers, "TIMEOUT_SECONDS", 60)
    line = Line()
    line.answering.clear()
    publisher = layers._Publisher(line)
    first, *others = [asyncio.create_task(publisher.publish("a", n)) for n in range(4)]
    await asyncio.gather(*others)
    line.answering.set()
    await first
    assert line.batches == [[0], [1, 2, 3]]


async def test_a_connection_that_died_while_idle_loses_no_message():
    line = Line(failures=1)
    await layers._Publisher(line).publish("a", 0)
    assert line.batches == [[0]]


async def test_a_hung_redis_is_given_up_on_and_its_return_is_logged(monkeypatch, caplog):
    monkeypatch.setattr(layers, "TIMEOUT_SECONDS", 0)
    line = Line()
    line.answering.clear()
    publisher = layers._Publisher(line)
    await publisher.publish("a", 0)
    await publisher.publish("a", 1)
    line.answering.set()
    await publisher.publish("a", 2)
    assert ["resumed" in message for message in caplog.messages] == [False, True]
