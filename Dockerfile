FROM python:3.11-slim AS build
WORKDIR /source
RUN pip install --no-cache-dir uv && uv venv /opt/last-standing
ENV VIRTUAL_ENV=/opt/last-standing UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1

# The lock only pins versions, so the development tools in it are not installed.
# Dependencies come first, so that a change to the bot does not install them again.
COPY pyproject.toml requirements.lock ./
RUN uv pip install --constraints requirements.lock --requirements pyproject.toml --extra postgres
COPY . .
RUN uv pip install --no-deps .


FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /tmp bot && install -d -o bot -g bot /app/data
COPY --from=build /opt/last-standing /opt/last-standing
ENV PATH=/opt/last-standing/bin:$PATH
USER bot
WORKDIR /app
VOLUME /app/data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["last-standing", "health"]
ENTRYPOINT ["last-standing"]
CMD ["run"]
