from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_statistics"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="retired_at",
            field=models.DateTimeField(null=True),
        ),
    ]
