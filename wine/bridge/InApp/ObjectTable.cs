using System.Collections.Concurrent;
using System.Threading;
using System.Windows.Automation;

namespace DshComputer.InApp;

/// <summary>Keeps an object alive while a client holds it, as COM's reference count does.</summary>
internal sealed class ObjectTable
{
    private readonly ConcurrentDictionary<int, object> objects = new();
    private int lastId, clients;

    public object this[Reference reference] => objects.TryGetValue(reference.Id, out object? found) ? found : throw new ElementNotAvailableException();

    public Reference Add(object shared)
    {
        int id = Interlocked.Increment(ref lastId);
        objects[id] = shared;
        return new Reference(id);
    }

    public void Release(int id) => objects.TryRemove(id, out _);

    public void AddClient()
    {
        lock (objects)
        {
            clients++;
        }
    }

    public void RemoveClient()
    {
        lock (objects)
        {
            if (--clients == 0)
            {
                objects.Clear();
            }
        }
    }
}
