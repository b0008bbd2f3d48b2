"""Moving a chat's clock to a moment, to see what arrives then."""


async def at(chat, day, hour, minute=0, month=3, user="7"):
    chat.clock.now = chat.clock.now.replace(month=month, day=day, hour=hour, minute=minute)
    return await chat.mail(user)
