FROM node:22-bookworm-slim AS node

FROM python:3.11-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip wheel --no-deps --no-build-isolation --wheel-dir /wheels . \
    && python -m venv --without-pip /app \
    && pip --python /app/bin/python install --no-cache-dir -c requirements.txt /wheels/*.whl

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home yukon && install -d -o yukon -m 700 /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH YUKON_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
CMD ["yukon", "serve", "--host", "0.0.0.0"]
