services:
  memoria:
    build: .
    env_file: .env
    environment:
      # Wins over .env, where a path meant for this computer would put the notes outside the volume.
      MEMORIA_HOME: /data/memoria
    volumes:
      - data:/data
    restart: unless-stopped
    # MEMORIA_DRAIN_SECONDS (60) and a margin.
    stop_grace_period: 75s

volumes:
  data:
